package org.ticscope.lessons.marking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.lessons.run.StudentIds;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.input.BadInputException;

/** Marks submissions by playing each answer and action again, in the variant that the student's id selects. */
public final class Grader {
    final LessonTexts editions;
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
        this.editions = new LessonTexts(course);
        this.programs = programs;
        this.isWholeCourse = chosen.isEmpty();
        this.lessons = isWholeCourse ? course.lessons() : chosen;
    }

    public List<Lesson> lessons() {
        return lessons;
    }

    /** What the lessons are worth as they stand today. */
    public double outOf() {
        return lessons.parallelStream().mapToDouble(points::of).sum();
    }

    /** Gives one row for each file, whatever it holds, and works on all cores. */
    public List<Score> mark(SubmissionFolder folder) {
        List<HandedFile> files = folder.files();
        List<Optional<Score>> together =
                files.parallelStream().map(this::markIfMemoryLasts).toList();
        // The file that ran out of memory may not be the one that took it, so each gets another try alone.
        return ClassNotes.addedTo(IntStream.range(0, files.size())
                .mapToObj(i -> together.get(i).orElseGet(() -> mark(files.get(i))))
                .toList());
    }

    public Score mark(HandedFile file) {
        return markIfMemoryLasts(file)
                .orElseGet(() -> Score.unreadable(file, "it needs more memory than Java was given."));
    }

    private Optional<Score> markIfMemoryLasts(HandedFile file) {
        try {
            return Optional.of(mark(file.name(), file.reader().get(), file.modified()));
        } catch (BadInputException refusal) {
            return Optional.of(
                    Score.unreadable(file, String.valueOf(refusal.getMessage()).replace(file.name() + ": ", "")));
        } catch (RuntimeException | StackOverflowError failure) {
            return Optional.of(Score.unreadable(file, "it could not be read (" + failure + ")"));
        } catch (OutOfMemoryError exhausted) {
            return Optional.empty();
        }
    }

    /** The run that decided a question, or one check of a task, with the deciding step as its {@code playFrom}. Check -1 is the task's start. */
    public Presentation decidingMoment(Submission submission, QuestionMark question, int check) {
        Lesson lesson = lessonOf(question);
        return markerOf(lesson, workOn(lesson, submission).get(0), submission.student())
                .decidingMoment(question.step(), check);
    }

    /** The programs that were handed in for a question. */
    public List<MindSource> programsFor(Submission submission, QuestionMark question) {
        return workOn(lessonOf(question), submission).stream()
                .limit(1)
                .flatMap(work -> Stream.ofNullable(work.attempts().get(question.step())))
                .flatMap(attempt -> ProgramMarking.programsIn(attempt.edits()).stream())
                .toList();
    }

    private Lesson lessonOf(QuestionMark question) {
        return lessons.stream()
                .filter(each -> each.id().equals(question.lesson()))
                .findFirst()
                .orElseThrow();
    }

    public Score mark(String name, Submission submission) {
        return mark(name, submission, 0);
    }

    private Score mark(String name, Submission submission, long modified) {
        var dates = new Score.Dates(Objects.requireNonNullElse(submission.exported(), 0L), modified);
        var marks = new Score(
                name,
                submission.student(),
                dates,
                new ArrayList<>(),
                new LinkedHashSet<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                false);
        Map<String, Lesson> release = editions.releaseOf(submission);
        if (release.isEmpty()) {
            // Finding which predictions are practice is slow the first time, and this does it on all cores.
            outOf();
        }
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
    private List<Work> workOn(Lesson lesson, Submission submission) {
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
        LessonMarker marker = markerOf(lesson, work, marks.student());
        marks.questions().addAll(marker.questions());
        marks.problems().addAll(marker.problems);
        marks.notes().addAll(marker.notes);
        work.attempts()
                .values()
                .forEach(attempt -> ProgramMarking.programsIn(attempt.edits()).stream()
                        .reduce((earlier, later) -> later)
                        .ifPresent(program -> marks.programs()
                                .add(new Score.ProgramText(lesson.id(), ProgramMarking.digestOf(program)))));
        done.stream()
                .skip(1)
                .forEach(other -> marks.notes()
                        .add(lesson.id() + " was also done as " + other.lesson() + ", which is not marked"));
    }

    /** An id whose accents are separate marks once chose another variant, and work done on that keeps its marks. */
    private LessonMarker markerOf(Lesson lesson, Work work, String student) {
        var marker = new LessonMarker(this, lesson, work, student, StudentIds::keyOf);
        String id = work.variantFor(student);
        if (StudentIds.keyOf(id).equals(StudentIds.firstReleaseKeyOf(id))) {
            return marker;
        }
        var earlier = new LessonMarker(this, lesson, work, student, StudentIds::firstReleaseKeyOf);
        earlier.notes.add(lesson.id() + " was marked on the variant that Ticscope 1.0.0 gave this id");
        return earlier.total() > marker.total() ? earlier : marker;
    }
}
