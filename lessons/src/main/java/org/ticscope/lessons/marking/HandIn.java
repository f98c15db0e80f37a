package org.ticscope.lessons.marking;

import java.util.ArrayList;
import java.util.List;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Task;
import org.ticscope.lessons.run.Verdict;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.save.SavedInputs;
import org.ticscope.sim.input.BadInputException;

/**
 * A submission in which each draft counts as if Check had been pressed, unless the attempt before it does better.
 *
 * @param leftOut a sentence for each draft that is not in it
 */
public record HandIn(Submission submission, List<String> leftOut) {
    /** Plays the lessons that have drafts, so it takes a while. */
    public static HandIn of(SavedProgress notebook, Course course) {
        List<String> leftOut = new ArrayList<>();
        List<Work> lessons = new ArrayList<>();
        for (Work work : notebook.submission(course).lessons()) {
            lessons.add(course.lessons().stream()
                    .filter(lesson -> lesson.id().equals(work.lesson()))
                    .findFirst()
                    .map(lesson -> withDrafts(lesson, notebook.entry(course, lesson), leftOut))
                    .orElse(work));
        }
        return new HandIn(Submission.of(notebook.student(), lessons), List.copyOf(leftOut));
    }

    /** How many answers and attempts it holds. */
    public int size() {
        return submission.lessons().stream()
                .mapToInt(work -> work.markedSteps().size())
                .sum();
    }

    private static Work withDrafts(Lesson lesson, SavedProgress.Entry entry, List<String> leftOut) {
        Work work = entry.work();
        try {
            List<Page> pages = entry.drafts().isEmpty()
                    ? List.of()
                    : Playthrough.of(lesson, entry.variant()).pages();
            for (Page page : pages) {
                Draft draft = entry.drafts().get(page.step().id());
                if (draft != null && page.question() instanceof Task task) {
                    Inputs attempt = attemptIn(draft, page, task);
                    SavedInputs before = work.attempts().get(page.step().id());
                    Verdict verdict = task.judge(attempt);
                    String start = "Your latest work on “" + page.step().title() + "” is left out";
                    if (verdict.refusal() != null) {
                        leftOut.add(start + ": " + verdict.refusal());
                    } else if (before != null && task.judge(before.toInputs()).score() > verdict.score()) {
                        leftOut.add(start + ", since your earlier attempt does better.");
                    } else {
                        Work earlier = work;
                        work = work.withAttempt(page.step().id(), attempt)
                                .dated(
                                        work.checksum(),
                                        step -> step.equals(page.step().id())
                                                ? lesson.checksum()
                                                : earlier.editionOf(step));
                    }
                }
            }
        } catch (BadInputException mistake) {
            leftOut.add("Unchecked work in “" + lesson.title() + "” is left out: " + mistake.getMessage());
        }
        return work;
    }

    private static Inputs attemptIn(Draft draft, Page page, Task task) {
        Inputs inputs = draft.inputs().toInputs();
        String lists = draft.lists();
        if (lists == null) {
            return inputs;
        }
        List<Edit> edits = new ArrayList<>(inputs.edits());
        int tic = edits.stream()
                .mapToInt(Edit::tic)
                .reduce(page.stage().moment().cursor().tic(), Math::max);
        Change change = task.applying(lists);
        edits.add(new Edit(
                tic,
                Edit.AFTER_TIC,
                change,
                change.describe(page.stage().moment().world())));
        return new Inputs(edits, inputs.takeover());
    }
}
