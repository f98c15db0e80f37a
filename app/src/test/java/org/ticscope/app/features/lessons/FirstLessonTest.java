package org.ticscope.app.features.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.Grader;
import org.ticscope.lessons.marking.ProgramMarking;
import org.ticscope.lessons.marking.QuestionMark;
import org.ticscope.lessons.marking.SavedProgress;

/** A new student goes from the first start to the end of lesson 1 with the mouse alone. */
class FirstLessonTest extends LessonWindow {
    @Test
    void byClicksAlone() {
        openWindow();
        press("start-lesson");
        assertThat(textOf("lesson-step")).isEqualTo("Doom, from inside");
        press("lesson-next");
        answerRightly("lesson-answer-3");
        press("lesson-next");

        press("lesson-check");
        assertThat(textOf("lesson-result")).isEqualTo("Not yet");
        press("lesson-again");
        Point2D ahead = onMap(640, 340);
        drag(onMobj(1)).moveTo(ahead.add(-8, 0)).dropTo(ahead);
        settle();
        answerRightly("lesson-check");

        clickMobj(2);
        watch();
        assertThat(textOf("lesson-result")).isEqualTo("Right");
        press("lesson-next");
        press("lesson-next");
        answerRightly("lesson-answer-north-west");
        press("lesson-hint");
        answerRightly("lesson-answer-2");

        press("lesson-move-1");
        clickOn(onMap(860, 230));
        settle();
        answerRightly("lesson-check");
        press("lesson-next");

        assertThat(textOf("lesson-step")).isEqualTo("Recap");
        press("lesson-next");
        Lesson first = room.course().lessons().get(0);
        assertThat(room.notebook().entry(room.course(), first).doneIn(first))
                .isEqualTo(first.steps().size());
        assertThat(new Grader(room.course(), List.of(first), ProgramMarking.REFUSED)
                        .mark(
                                "",
                                SavedProgress.read(settingsFolder.resolve("progress.json"))
                                        .submission(room.course()))
                        .in(first.id()))
                .hasSize((int) (first.predictionCount() + first.taskCount()))
                .allMatch(question -> question.result() == QuestionMark.Result.RIGHT);
        assertThat(fromFx(() -> shell.control("lesson-01-first-look"))).isPresent();
        assertThat(bench.notices().shown()).isEmpty();
    }

    private void answerRightly(String control) {
        press(control);
        assertThat(textOf("lesson-result")).matches("Right.*|Done");
        press("lesson-next");
    }

    private void press(String control) {
        clickOn("#" + control);
        watch();
    }

    private void watch() {
        settle();
        waitUntil(() -> !room.projector.isBusy());
        settle();
    }
}
