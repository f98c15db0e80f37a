package org.ticscope.app.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.Bubblewrap;
import org.ticscope.lessons.marking.Grader;
import org.ticscope.lessons.marking.ProgramMarking;
import org.ticscope.lessons.marking.Score;
import org.ticscope.lessons.marking.Submission;
import org.ticscope.lessons.marking.SubmissionFolder;
import org.ticscope.lessons.marking.Work;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.ProgramTask;
import org.ticscope.lessons.run.Task;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.extension.mind.MindSource;

/**
 * Marks Java submissions of one built-in assignment, confined, as {@code lessons grade --run-code} does. Each is the model
 * solution with a class of its own added, so each is compiled, gets its own processes and plays every run of every check.
 * Arguments: the assignment, the number of students, and a new folder.
 */
public final class ProgramMarkingBenchmark {
    private ProgramMarkingBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Course course = Course.builtIn();
        Lesson lesson = course.choose(List.of(arguments[0])).get(0);
        Page page = Playthrough.of(lesson, "").pages().stream()
                .filter(each -> each.step().isAssignment())
                .findFirst()
                .orElseThrow();
        MindSource solution = ((Task) page.question())
                .program().orElseThrow().solutions().stream()
                        .filter(source -> source.name().endsWith(".java"))
                        .findFirst()
                        .orElseThrow();
        Path folder = Files.createDirectories(Path.of(arguments[2]));
        for (int i = 1; i <= Integer.parseInt(arguments[1]); i++) {
            Inputs attempt =
                    ProgramTask.attemptWith(solution.withText(solution.text() + "class Student" + i + " {}\n"));
            Submission.of(
                            "s" + i,
                            List.of(Work.none(lesson).withAttempt(page.step().id(), attempt)))
                    .save(folder.resolve("s" + i + Submission.FILE_EXTENSION));
        }
        long start = System.nanoTime();
        ProgramMarking confined =
                ProgramMarking.within(Bubblewrap.hiding(List.of(folder)), ProgramMarking.USUAL_SECONDS);
        List<Score> all = new Grader(course, List.of(lesson), confined).mark(SubmissionFolder.list(folder));
        System.out.printf(
                Locale.ROOT,
                "Marked %d Java submissions of %s in %.1f s on %d cores: %d with full marks%n",
                all.size(),
                lesson.id(),
                (System.nanoTime() - start) / 1e9,
                Runtime.getRuntime().availableProcessors(),
                all.stream().filter(marks -> marks.total() == marks.outOf()).count());
    }
}
