package org.ticscope.lessons.marking;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.lessons.run.Task;
import org.ticscope.lessons.run.Verdict;
import org.ticscope.sim.debug.save.SavedInputs;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.InputFiles;

/** Marks submissions by playing each answer and action again, in the variant that the student's id selects. */
public final class Grader {
    private static final int FOLDER_DEPTH = 3;
    private static final int MAX_FILES = 10_000;

    private final Course course;
    private final Map<String, String> checksums;

    public Grader(Course course) {
        this.course = course;
        this.checksums = course.lessons().stream().collect(Collectors.toMap(Lesson::id, Lesson::checksum));
    }

    /** Marks each file in a folder and in its sub-folders, as a learning platform unpacks them, on all cores. */
    public List<Marks> markFolder(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new BadInputException(folder + ": there is no such folder.");
        }
        List<Marks> marked;
        try {
            Path root = folder.toRealPath();
            marked = filesIn(root).parallelStream()
                    .map(file -> markFile(root.relativize(file).toString(), file))
                    .toList();
        } catch (IOException e) {
            throw InputFiles.unreadable(folder, e);
        } catch (UncheckedIOException e) {
            throw InputFiles.unreadable(folder, Objects.requireNonNull(e.getCause()));
        }
        Map<String, Long> handedIn =
                marked.stream().collect(Collectors.groupingBy(Grader::idOf, Collectors.counting()));
        return marked.stream()
                .map(marks -> marks.student().isEmpty() || handedIn.getOrDefault(idOf(marks), 0L) == 1
                        ? marks
                        : new Marks(
                                marks.file(),
                                marks.student(),
                                marks.points(),
                                marks.problems(),
                                Stream.concat(marks.notes().stream(), Stream.of("another file has the same student id"))
                                        .toList()))
                .toList();
    }

    private static String idOf(Marks marks) {
        return marks.student().strip().toLowerCase(Locale.ROOT);
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder, FOLDER_DEPTH)) {
            List<Path> files = all.filter(file -> !Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS))
                    .filter(file ->
                            !folder.relativize(file).toString().matches("(?is)(.*[/\\\\])?(\\.|__MACOSX).*|.*\\.csv"))
                    .limit(MAX_FILES + 1)
                    .sorted()
                    .toList();
            if (files.isEmpty() || files.size() > MAX_FILES) {
                throw new BadInputException(folder + ": expected 1 to " + MAX_FILES + " submissions here.");
            }
            return files;
        }
    }

    private Marks markFile(String name, Path file) {
        try {
            if (Files.isSymbolicLink(file)) {
                throw new BadInputException("this is a link, which is not followed.");
            }
            return mark(name, Submission.read(file));
        } catch (BadInputException unreadable) {
            return new Marks(
                    name,
                    "",
                    Map.of(),
                    List.of(String.valueOf(unreadable.getMessage()).replace(file + ": ", "")),
                    List.of());
        }
    }

    public Marks mark(String name, Submission submission) {
        var marks = new Marks(name, submission.student(), new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>());
        course.lessons().forEach(lesson -> marks.points().put(lesson.id(), 0.0));
        int foreign = 0;
        for (Work work : submission.lessons()) {
            if (!checksums.containsKey(work.lesson())) {
                foreign++;
            } else if (!work.answers().isEmpty() || !work.attempts().isEmpty()) {
                if (!work.checksum().equals(checksums.get(work.lesson()))) {
                    marks.notes().add(work.lesson() + " was done on a different text of the lesson");
                }
                marks.points().put(work.lesson(), guarded(work.lesson(), marks, () -> markLesson(work, marks)));
            }
        }
        if (foreign > 0) {
            marks.notes().add("lessons that are not in this course: " + foreign);
        }
        return marks;
    }

    private double markLesson(Work work, Marks marks) {
        double points = 0;
        for (Page page :
                Playthrough.of(course.require(work.lesson()), marks.student()).pages()) {
            String answer = work.answers().get(page.step().id());
            SavedInputs attempt = work.attempts().get(page.step().id());
            String place = work.lesson() + ", " + page.step().title();
            if (page.question() instanceof Prediction prediction && answer != null) {
                points += guarded(place, marks, () -> prediction.isRight(answer) ? 1.0 : 0.0);
            } else if (page.question() instanceof Task task && attempt != null) {
                points += guarded(place, marks, () -> {
                    Verdict verdict = task.judge(attempt.toInputs());
                    if (verdict.refusal() != null) {
                        marks.notes().add(place + ": " + verdict.refusal());
                    }
                    return verdict.score();
                });
            }
        }
        return points;
    }

    /** Whatever one attempt does to the simulation, the rest are still marked. */
    private static double guarded(String place, Marks marks, Supplier<Double> marking) {
        try {
            return marking.get();
        } catch (RuntimeException | StackOverflowError failure) {
            marks.problems()
                    .add(place + ": "
                            + (failure instanceof BadInputException
                                    ? failure.getMessage()
                                    : "it could not be played (" + failure + ")"));
            return 0;
        }
    }
}
