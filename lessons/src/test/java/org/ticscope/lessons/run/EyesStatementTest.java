package org.ticscope.lessons.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.ticscope.lessons.Samples;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.sim.debug.view.EyesPlace;
import org.ticscope.sim.debug.view.View;

class EyesStatementTest {
    private static Lesson doing(String lines) {
        return Samples.withStep("```do", lines, "```", "Text.");
    }

    private static Presentation stage(String lines) {
        return Playthrough.of(doing(lines), "").pages().get(0).stage();
    }

    @Test
    void itSaysWhoseEyesAndWhere() {
        Presentation guard = stage("select guard\neyes guard");
        assertThat(EyesPlace.of(guard.view())).isEqualTo(EyesPlace.INSET);
        assertThat(viewerOf(guard)).isEqualTo(guard.view().selectedThinker());

        Presentation player = stage("select guard\neyes player as main");
        assertThat(EyesPlace.of(player.view())).isEqualTo(EyesPlace.MAIN);
        assertThat(viewerOf(player)).isEqualTo(player.moment().world().viewedPlayer().mobj.id);

        Presentation panel = stage("panels decision\neyes selection as panel\nselect guard");
        assertThat(EyesPlace.of(panel.view())).isEqualTo(EyesPlace.OFF);
        assertThat(panel.view().activePanels()).containsExactlyInAnyOrder("decision", "eyes");
        assertThat(viewerOf(panel)).isEqualTo(viewerOf(guard));

        assertThat(stage("eyes guard as main\neyes none").view()).isEqualTo(View.DEFAULT);
    }

    private static int viewerOf(Presentation stage) {
        return EyesPlace.viewer(stage.moment().world(), stage.view()).id;
    }

    @Test
    void onlyAThingHasEyes() {
        Map.of(
                        "eyes guard.sector",
                        "a thing to look from",
                        "eyes 3",
                        "a thing to look from",
                        "eyes guard as window",
                        "inset")
                .forEach((line, cause) -> assertThat(Samples.mistakes(doing(line)))
                        .singleElement()
                        .asString()
                        .contains("sample.md:", cause));
    }
}
