package org.ticscope.app.features.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.app.SampleAssignment;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.Programs;

class AssignmentWindowTest extends LessonWindow {
    @TempDir
    Path course;

    @TempDir
    Path desk;

    private AssignmentVisit visit() {
        return (AssignmentVisit) room.visit();
    }

    private String check() {
        clickOn("#lesson-check");
        waitUntil(() -> !visit().isChecking());
        finishWatching();
        return textOf("lesson-result");
    }

    private List<String> leftOut() {
        return fromFx(() -> new ProgramFiles(bench.settings()).changedSinceChecked(room.notebook(), room.course()));
    }

    @Test
    void aFailureOpensAtItsTicAndComingBackRunsNothing() throws IOException {
        Files.writeString(course.resolve("fetch.md"), SampleAssignment.LESSON);
        openWindow();
        act(() -> new CourseActions(room, shell).openFolder(course));
        openLesson("fetch", 1);
        act(() ->
                visit().writeOut(visit().task.program().orElseThrow().starters().get(0), desk));
        waitUntil(() -> visit().file().isPresent());
        Path file = desk.resolve("fetch/Runner.java");

        assertThat(check()).isEqualTo("0 of 1 checks pass");
        assertThat(fromFx(() -> bench.frame().cursor().tic())).isEqualTo(10);

        Files.writeString(file, SampleAssignment.SOLUTION);
        assertThat(leftOut()).singleElement().asString().contains("Runner.java is left out");
        assertThat(check()).isEqualTo("1 of 1 checks pass");
        assertThat(leftOut()).isEmpty();

        MindSource kept = fromFx(() -> visit().kept().orElseThrow());
        Programs.forbid(kept);
        act(room::leave);
        openLesson("fetch", 1);
        assertThat(textOf("assignment-kept")).contains("passed every check");
        assertThat(Programs.isAllowed(kept)).isFalse();
    }
}
