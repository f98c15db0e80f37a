package org.ticscope.lessons.marking;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.lessons.run.StudentIds;
import org.ticscope.lessons.run.Task;
import org.ticscope.lessons.run.Verdict;
import org.ticscope.sim.debug.save.SavedInputs;
import org.ticscope.sim.input.BadInputException;

/** Marks submissions by playing each answer and action again, in the variant that the student's id selects. */
public final class Grader {
    private final Course course;
    private final Map<String, String> checksums;

    public Grader(Course course) {
        this.course = course;
        this.checksums = course.lessons().stream().collect(Collectors.toMap(Lesson::id, Lesson::checksum));
    }

    /** Gives one row for each entry, whatever it holds, and works on all cores. */
    public List<Score> mark(SubmissionFolder folder) {
        List<Path> entries = folder.entries();
        List<Optional<Score>> together =
                entries.parallelStream().map(entry -> markEntry(folder, entry)).toList();
        // The file that ran out of memory may not be the one that took it, so each gets another try alone.
        return withNamesakes(IntStream.range(0, entries.size())
                .mapToObj(i -> together.get(i)
                        .or(() -> markEntry(folder, entries.get(i)))
                        .orElseGet(() -> Score.unreadable(
                                folder.nameOf(entries.get(i)), "it needs more memory than Java was given.")))
                .toList());
    }

    private static List<Score> withNamesakes(List<Score> all) {
        Map<String, List<Score>> byStudent = all.stream()
                .filter(marks -> !marks.student().isEmpty())
                .collect(Collectors.groupingBy(marks -> StudentIds.keyOf(marks.student())));
        return all.stream()
                .map(marks -> byStudent.getOrDefault(StudentIds.keyOf(marks.student()), List.of()).stream()
                        .filter(other -> other != marks)
                        .findFirst()
                        .map(other -> marks.withNote("another file has the same student id: " + other.file()))
                        .orElse(marks))
                .toList();
    }

    /** Empty if memory ran out. */
    private Optional<Score> markEntry(SubmissionFolder folder, Path entry) {
        String name = folder.nameOf(entry);
        try {
            return Optional.of(mark(name, folder.read(entry)));
        } catch (BadInputException refusal) {
            return Optional.of(
                    Score.unreadable(name, String.valueOf(refusal.getMessage()).replace(entry + ": ", "")));
        } catch (RuntimeException | StackOverflowError failure) {
            return Optional.of(Score.unreadable(name, "it could not be read (" + failure + ")"));
        } catch (OutOfMemoryError exhausted) {
            return Optional.empty();
        }
    }

    /** An id whose accents are separate marks once chose another variant, and work done on that keeps its marks. */
    public Score mark(String name, Submission submission) {
        Score marks = mark(name, submission, StudentIds::keyOf);
        boolean keysAgree = submission.lessons().stream()
                .map(work -> work.variantFor(submission.student()))
                .allMatch(id -> StudentIds.keyOf(id).equals(StudentIds.firstReleaseKeyOf(id)));
        return keysAgree ? marks : marks.orBetter(mark(name, submission, StudentIds::firstReleaseKeyOf));
    }

    private Score mark(String name, Submission submission, UnaryOperator<String> keyOf) {
        var marks = new Score(name, submission.student(), new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>());
        course.lessons().forEach(lesson -> marks.points().put(lesson.id(), 0.0));
        List<String> foreign = new ArrayList<>();
        for (Work work : submission.lessons()) {
            if (!checksums.containsKey(work.lesson())) {
                foreign.add(work.lesson());
            } else if (!work.answers().isEmpty() || !work.attempts().isEmpty()) {
                if (!work.checksum().equals(checksums.get(work.lesson()))) {
                    marks.notes().add(work.lesson() + " was done on a different text of the lesson");
                }

                String key = keyOf.apply(work.variantFor(submission.student()));
                marks.points().put(work.lesson(), guarded(work.lesson(), marks, () -> markLesson(work, key, marks)));
            }
        }
        if (!foreign.isEmpty()) {
            marks.notes().add("lessons that are not in this course: " + String.join(", ", foreign));
        }
        return marks;
    }

    private double markLesson(Work work, String key, Score marks) {
        double points = 0;
        for (Page page : Playthrough.of(course.require(work.lesson()), marks.student(), key)
                .pages()) {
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
    private static double guarded(String place, Score marks, Supplier<Double> marking) {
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
