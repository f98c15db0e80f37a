package org.ticscope.lessons;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Glossary;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.Work;
import org.ticscope.lessons.run.LessonChecker;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.lessons.run.Task;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.expression.Values;

/** The version 1 sample lesson, and small lessons made to order. */
public final class Samples {
    private Samples() {}

    public static String text(String file) {
        try (InputStream in = Samples.class.getResourceAsStream("version-1/" + file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Lesson lesson() {
        return Course.lessonOf("sample.md", text("sample.md"));
    }

    public static Course course() {
        return new Course(null, List.of(lesson()), Glossary.builtIn().plus(lesson().terms()), List.of());
    }

    /** The sample's scene, with these lines as its only step. They begin at line 28. */
    public static Lesson withStep(String... lines) {
        return Course.lessonOf(
                "sample.md", text("sample.md").split("## How far", -1)[0] + "## Step\n" + String.join("\n", lines));
    }

    public static List<String> mistakes(Lesson lesson) {
        return LessonChecker.check(lesson, "", course().glossary(), "sight"::equals)
                .mistakes();
    }

    public static Task task(int page) {
        return (Task) Playthrough.of(lesson(), "").pages().get(page).question();
    }

    /** Every answer right and every task solved, for one student. */
    public static Work perfectWork(String student) {
        Work work = Work.none(lesson());
        for (Page page : Playthrough.of(lesson(), student).pages()) {
            if (page.question() instanceof Prediction prediction) {
                Position place = prediction.form() == Prediction.Form.CLICK
                        ? WorldValues.spot(
                                prediction.answer(), page.stage().moment().world())
                        : null;
                work = work.withAnswer(
                        page.step().id(),
                        place == null ? Values.plain(prediction.answer()) : place.x() + " " + place.y());
            } else if (page.question() instanceof Task task) {
                work = work.withAttempt(page.step().id(), task.solution().orElseThrow());
            }
        }
        return work;
    }
}
