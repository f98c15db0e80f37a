package org.ticscope.app.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.ticscope.app.features.lessons.Answers;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.Grader;
import org.ticscope.lessons.marking.Score;
import org.ticscope.lessons.marking.Submission;
import org.ticscope.lessons.marking.SubmissionFolder;
import org.ticscope.lessons.marking.Work;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.lessons.run.Task;

/**
 * Marks 100 submissions of the whole built-in course, each from another student id, as {@code lessons grade} does. Every
 * question has a response: one answer in four is wrong, and every task has its model solution. The submissions are made
 * in a folder by a first run, so that a second one times marking alone in a fresh JVM. Argument: that folder.
 */
public final class MarkingBenchmark {
    private static final int STUDENTS = 100;

    private MarkingBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = arguments.length > 0 ? Path.of(arguments[0]) : Files.createTempDirectory("submissions");
        boolean warm = !Files.exists(folder.resolve(fileOf(STUDENTS)));
        if (warm) {
            Files.createDirectories(folder);
            Course course = Course.builtIn();
            IntStream.rangeClosed(1, STUDENTS)
                    .parallel()
                    .forEach(number -> submissionOf(number, course).save(folder.resolve(fileOf(number))));
        }
        long start = System.nanoTime();
        Course course = Course.builtIn();
        List<Score> all = new Grader(course).mark(SubmissionFolder.list(folder));
        System.out.printf(
                Locale.ROOT,
                "Marked %d submissions of %d lessons in %.1f s on %d cores (%s JVM): %.1f of %d points on average, %d with problems%n",
                all.size(),
                course.lessons().size(),
                (System.nanoTime() - start) / 1e9,
                Runtime.getRuntime().availableProcessors(),
                warm ? "warm" : "fresh",
                all.stream().mapToDouble(Score::total).average().orElse(0),
                Math.round(all.get(0).outOf()),
                all.stream().filter(marks -> !marks.problems().isEmpty()).count());
    }

    private static String fileOf(int number) {
        return "s" + number + Submission.FILE_EXTENSION;
    }

    private static Submission submissionOf(int number, Course course) {
        var random = new Random(number);
        List<Work> lessons = new ArrayList<>();
        for (Lesson lesson : course.lessons()) {
            if (lesson.isAssignment()) {
                continue;
            }
            Work work = Work.none(lesson);
            for (Page page : Playthrough.of(lesson, "s" + number).pages()) {
                if (page.question() instanceof Prediction prediction) {
                    work = work.withAnswer(
                            page.step().id(),
                            random.nextInt(4) == 0 ? Answers.wrong(prediction) : Answers.right(prediction, page));
                } else if (page.question() instanceof Task task) {
                    work = work.withAttempt(page.step().id(), task.solution().orElseThrow());
                }
            }
            lessons.add(work);
        }
        return Submission.of("s" + number, lessons);
    }
}
