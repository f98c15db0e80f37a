package org.ticscope.lessons.marking;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.sim.debug.save.AtomicFile;
import org.ticscope.sim.debug.save.SavedJson;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.InputFiles;

/** Progress on this computer, for each course and student id that has been used on it. */
public record Notebook(String format, int version, String student, List<Entry> entries) {
    private static final String FORMAT = "ticscope-progress";
    private static final int VERSION = 1;
    private static final int MAX_BYTES = 32 << 20;

    public static final Notebook EMPTY = new Notebook(FORMAT, VERSION, "", List.of());

    /**
     * Progress in one lesson.
     *
     * @param course its folder, or "" for the built-in course
     * @param step the id of the step that was open last
     * @param done the steps that have been read, answered or passed; marking never sees this
     */
    public record Entry(String course, String student, String step, List<String> done, Work work) {
        public Entry at(String stepId) {
            return new Entry(course, student, stepId, done, work);
        }

        public Entry with(Work changed) {
            return new Entry(course, student, step, done, changed);
        }

        public Entry having(String stepId) {
            return new Entry(
                    course,
                    student,
                    step,
                    Stream.concat(done.stream(), Stream.of(stepId)).distinct().toList(),
                    work);
        }

        public long doneIn(Lesson lesson) {
            return lesson.steps().stream()
                    .filter(each -> done.contains(each.id()))
                    .count();
        }

        private boolean isFor(String otherCourse, String otherStudent) {
            return course.equals(otherCourse) && student.equalsIgnoreCase(otherStudent);
        }
    }

    /** An empty notebook if there is no file yet. */
    public static Notebook read(Path file) {
        return Files.exists(file)
                ? SavedJson.read(file.toString(), InputFiles.read(file, MAX_BYTES), FORMAT, VERSION, Notebook.class)
                : EMPTY;
    }

    public void save(Path file) {
        try {
            Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        } catch (IOException e) {
            throw new BadInputException(file + ": its folder cannot be made.", e);
        }
        AtomicFile.write(file, SavedJson.write(this));
    }

    public Notebook forStudent(String id) {
        return new Notebook(format, version, id.strip(), entries);
    }

    /** The present student's progress in a lesson. */
    public Entry entry(Course course, Lesson lesson) {
        return entriesIn(course)
                .filter(entry -> entry.work().lesson().equals(lesson.id()))
                .findFirst()
                .orElseGet(() -> blank(course, lesson));
    }

    public Entry blank(Course course, Lesson lesson) {
        return new Entry(keyOf(course), student, "", List.of(), Work.none(lesson));
    }

    /** The latest entry goes last. */
    public Notebook with(Entry changed) {
        return new Notebook(
                format,
                version,
                student,
                Stream.concat(
                                entries.stream()
                                        .filter(entry -> !(entry.isFor(changed.course(), changed.student())
                                                && entry.work()
                                                        .lesson()
                                                        .equals(changed.work().lesson()))),
                                Stream.of(changed))
                        .toList());
    }

    /** The lesson that the present student opened last. */
    public Optional<Lesson> latest(Course course) {
        return entriesIn(course)
                .reduce((older, newer) -> newer)
                .flatMap(entry -> course.find(entry.work().lesson()));
    }

    public Submission submission(Course course) {
        return Submission.of(
                student,
                entriesIn(course)
                        .map(Entry::work)
                        .sorted(Comparator.comparing(Work::lesson))
                        .toList());
    }

    private Stream<Entry> entriesIn(Course course) {
        return entries.stream().filter(entry -> entry.isFor(keyOf(course), student));
    }

    private static String keyOf(Course course) {
        Path folder = course.folder();
        return folder == null ? "" : folder.toAbsolutePath().normalize().toString();
    }
}
