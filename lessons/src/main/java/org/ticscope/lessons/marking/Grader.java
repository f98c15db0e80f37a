package org.ticscope.lessons.marking;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.run.StudentIds;
import org.ticscope.sim.input.BadInputException;

/** Marks submissions by playing each answer and action again, in the variant that the student's id selects. */
public final class Grader {
    final Editions editions;
    final Points points = new Points();
    final ProgramMarking programs;
    private final List<Lesson> lessons;
    private final boolean isWholeCourse;

    /** For the whole course, running no program. */
    public Grader(Course course) {
        this(course, List.of(), ProgramMarking.REFUSED);
    }

    /** For some of the course's lessons, or all of them if none is chosen. */
    public Grader(Course course, List<Lesson> chosen, ProgramMarking programs) {
        this.editions = new Editions(course);
        this.programs = programs;
        this.isWholeCourse = chosen.isEmpty();
        this.lessons = isWholeCourse ? course.lessons() : chosen;
    }

    public List<Lesson> lessons() {
        return lessons;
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

    public Score mark(String name, Submission submission) {
        var marks = new Score(
                name,
                submission.student(),
                submission.exported(),
                new ArrayList<>(),
                new HashSet<>(),
                new ArrayList<>(),
                new ArrayList<>());
        Map<String, Lesson> release = editions.releaseOf(submission);
        boolean lacksALesson = false;
        boolean hasWork = false;
        for (Lesson lesson : lessons) {
            List<Work> done = workOn(lesson, submission);
            if (!done.isEmpty()) {
                hasWork = true;
                markLesson(lesson, done, marks);
            } else if (release.isEmpty() || release.containsKey(lesson.id()) || !isWholeCourse) {
                lacksALesson = true;
                Lesson text = release.getOrDefault(lesson.id(), lesson);
                text.steps().stream()
                        .filter(step -> step.question() != null)
                        .forEach(step ->
                                marks.questions().add(QuestionMark.blank(lesson.id(), step, points.of(text, step))));
            }
        }
        List<String> foreign = submission.lessons().stream()
                .filter(work -> editions.lessonOf(work).isEmpty())
                .map(Work::lesson)
                .toList();
        if (!foreign.isEmpty()) {
            // It may be one of the missing lessons, under another name and with another text.
            (lacksALesson ? marks.problems() : marks.notes())
                    .add("lessons that are not in this course: " + String.join(", ", foreign));
        } else if (!hasWork) {
            marks.problems().add("it holds no work on the lessons that are being marked");
        }
        return marks;
    }

    /** The fullest is first. A student who has renamed a lesson's file may have done it twice. */
    List<Work> workOn(Lesson lesson, Submission submission) {
        return submission.lessons().stream()
                .filter(work -> !work.markedSteps().isEmpty()
                        && editions.lessonOf(work)
                                .filter(own -> own.id().equals(lesson.id()))
                                .isPresent())
                .sorted(Comparator.comparingInt(work -> -work.markedSteps().size()))
                .toList();
    }

    private void markLesson(Lesson lesson, List<Work> done, Score marks) {
        Work work = done.get(0);
        var marker = new LessonMarker(this, lesson, work, marks.student(), StudentIds::keyOf);
        List<QuestionMark> questions = marker.mark();
        String id = work.variantFor(marks.student());
        // An id whose accents are separate marks once chose another variant, and work done on that keeps its marks.
        if (!StudentIds.keyOf(id).equals(StudentIds.firstReleaseKeyOf(id))) {
            var earlier = new LessonMarker(this, lesson, work, marks.student(), StudentIds::firstReleaseKeyOf);
            List<QuestionMark> then = earlier.mark();
            if (sum(then) > sum(questions)) {
                earlier.notes.add(lesson.id() + " was marked on the variant that Ticscope 1.0.0 gave this id");
                marker = earlier;
                questions = then;
            }
        }
        marks.questions().addAll(questions);
        marks.problems().addAll(marker.problems);
        marks.notes().addAll(marker.notes);
        done.stream()
                .skip(1)
                .forEach(other -> marks.notes()
                        .add(lesson.id() + " was also done as " + other.lesson() + ", which is not marked"));
    }

    private static double sum(List<QuestionMark> questions) {
        return questions.stream().mapToDouble(QuestionMark::points).sum();
    }
}
