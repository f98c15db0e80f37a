package org.ticscope.app.features.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.control.Button;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.app.cli.MockClass;
import org.ticscope.sim.extension.mind.Minds;

class ReviewTest extends LessonWindow {
    @TempDir
    Path files;

    private Review review(MockClass group, Map<String, byte[]> handedIn) throws IOException {
        Path zip = group.zip(handedIn);
        openWindow();
        act(() -> room.openCourse(group.course));
        waitUntil(() -> group.course.equals(room.course().folder()));
        Review review = shell.service(Review.class);
        act(() -> review.open(zip));
        waitUntil(() -> !review.onShow.get().isEmpty());
        settle();
        return review;
    }

    @Test
    void aSubmissionOpensWhereItFailedAndLeavesProgressAlone() throws IOException {
        var group = new MockClass(files, "01-quiz");
        Review review = review(
                group,
                Map.of("a.submission", group.quiz("ada", true, 50), "b.submission", group.quiz("bob", false, 100)));
        assertThat(textOf("review-total")).isEqualTo("ada: 4 of 10");
        assertThat(textOf("review-on-show")).contains("It is very tough");
        assertThat(fromFx(() -> bench.frame().cursor().ticsDone())).isEqualTo(9);
        act(() -> ((Button) shell.control("review-next").orElseThrow()).fire());
        waitUntil(() -> review.onShow.get().equals("How far"));
        assertThat(textOf("review-total")).isEqualTo("bob: 8 of 10");
        assertThat(fromFx(() -> room.notebook().entries())).isEmpty();
    }

    @Test
    void aProgramIsShownAndNotRun() throws IOException {
        var group = new MockClass(files, "02-walker");
        Path trace = files.resolve("ran");
        review(
                group,
                Map.of(
                        "a.submission",
                        group.walker(
                                "ada", "new java.io.File(\"" + trace.toString().replace('\\', '/') + "\").mkdir();")));
        assertThat(fromFx(() -> shell.control("review-run"))).isPresent();
        assertThat(fromFx(() -> Minds.in(bench.world())
                        .designs()
                        .get("Walker.java")
                        .source()
                        .text()))
                .contains("mkdir");
        assertThat(trace).doesNotExist();
    }
}
