package org.ticscope.app.features.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.World;

class LessonStageTest extends LessonWindow {
    private boolean isShown(String control) {
        return fromFx(() -> shell.control(control).orElseThrow().isVisible());
    }

    @Test
    void aPageChoosesWhatLeadsAndTheWindowSpeaksTheLessonsLanguage() {
        openWindow();
        openLesson("4", 2);
        assertThat(isShown("stage")).isTrue();
        assertThat(textOf("stage-title")).isEqualTo("State graph");
        assertThat(fromFx(() -> shell.control("state-diagram").orElseThrow().getAccessibleText()))
                .startsWith("Guard is in");
        assertThat(isShown("overlay-states")).isTrue();
        assertThat(isShown("overlay-blockmap")).isFalse();
        clickOn("#all-controls");
        assertThat(isShown("overlay-blockmap")).isTrue();
        clickOn("#all-controls");

        // Commands work the lesson out for themselves, and keep Doom's names.
        World printed = Playthrough.of(room.lesson().lesson(), "")
                .pages()
                .get(1)
                .stage()
                .moment()
                .world();
        Subject guard = fromFx(bench::selection);
        assertThat(guard.title(printed)).isEqualTo("Zombieman " + guard.number());

        act(room::leave);
        assertThat(isShown("stage")).isFalse();
        assertThat(isShown("overlay-blockmap")).isTrue();
    }
}
