package org.ticscope.lessons.marking;

import java.util.Optional;
import org.ticscope.lessons.marking.SavedProgress.Entry;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.lessons.run.Task;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.input.BadInputException;

/** Which of a student's answers and attempts stand. Each rule takes their progress in a lesson and gives it anew. */
public final class Attempts {
    private Attempts() {}

    /** A page that asks nothing is done once it has been seen. */
    public static Entry visiting(Entry entry, Page page) {
        String step = page.step().id();
        return page.question() == null ? entry.at(step).having(step) : entry.at(step);
    }

    /** The answer given, unless the lesson has changed so that it no longer reads. */
    static Optional<String> answerTo(Prediction prediction, Entry entry, String step) {
        Optional<String> given = Optional.ofNullable(entry.work().answers().get(step));
        try {
            given.ifPresent(prediction::read);
            return given;
        } catch (BadInputException lessonHasChanged) {
            return Optional.empty();
        }
    }

    /** The first answer stands, since the run that follows gives the right one away. */
    public static Entry answering(Entry entry, String step, Prediction prediction, String given) {
        return answerTo(prediction, entry, step).isPresent()
                ? entry
                : entry.with(entry.work().withAnswer(step, given)).having(step);
    }

    /** Free text may be rewritten, and blank text takes the answer away. */
    public static Entry writing(Entry entry, String step, String text) {
        return text.isBlank()
                ? entry.with(entry.work().withoutAnswer(step))
                : entry.with(entry.work().withAnswer(step, text)).having(step);
    }

    /** Unchecked work is handed in too, if it is whole without a check and nothing has passed yet. */
    public static Entry drafting(Entry entry, String step, Task task, Draft draft) {
        Inputs attempt = draft.inputs().toInputs();
        boolean counts = !task.isTimed()
                && !attempt.edits().isEmpty()
                && task.allows(attempt)
                && !entry.done().contains(step);
        return (counts ? attempting(entry, step, attempt) : entry).withDraft(step, draft);
    }

    /** An attempt that fails never replaces one that passed. */
    public static Entry judged(Entry entry, String step, Inputs attempt, boolean passed) {
        if (!passed && entry.done().contains(step)) {
            return entry;
        }
        Entry tried = attempting(entry, step, attempt).withDraft(step, null);
        return passed ? tried.having(step) : tried;
    }

    private static Entry attempting(Entry entry, String step, Inputs attempt) {
        return entry.with(entry.work().withAttempt(step, attempt));
    }
}
