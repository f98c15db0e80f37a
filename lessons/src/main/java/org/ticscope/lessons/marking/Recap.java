package org.ticscope.lessons.marking;

import java.util.List;
import org.ticscope.lessons.marking.SavedProgress.Entry;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.sim.input.BadInputException;

/** How a student fared with each question of a lesson. */
public record Recap(Playthrough lesson, Entry entry) {
    /** How one page stands. */
    public enum Standing {
        /** Not reached, or skipped. */
        OPEN,
        /** Read, written, predicted rightly or solved. */
        DONE,
        /** Predicted wrongly, or tried and not solved. */
        MISSED
    }

    /** How many other variants are played in search of one with another answer. */
    private static final int VARIANTS_TRIED = 5;

    public Standing of(Page page) {
        String step = page.step().id();
        if (page.question() instanceof Prediction prediction) {
            return Attempts.answerTo(prediction, entry, step)
                    .map(given -> prediction.isRight(given) ? Standing.DONE : Standing.MISSED)
                    .orElse(Standing.OPEN);
        }
        if (entry.done().contains(step)) {
            return Standing.DONE;
        }
        return entry.work().attempts().containsKey(step) ? Standing.MISSED : Standing.OPEN;
    }

    /** The pages with a question that stand so. */
    public List<Page> questions(Standing standing) {
        return lesson.pages().stream()
                .filter(page -> page.question() != null && of(page) == standing)
                .toList();
    }

    /**
     * The lesson in another variant, for trying one of its pages again: if possible one in which that page has another
     * answer, or else another scene. Each round gives others. It plays the lesson, so it is work for the background.
     */
    public Playthrough freshVariant(int index, int round) {
        Playthrough best = lesson;
        for (int i = 0; i < VARIANTS_TRIED && !lesson.lesson().varied().isEmpty(); i++) {
            Playthrough other;
            try {
                // No student's id holds a line break.
                other = Playthrough.calledByName(lesson.lesson(), lesson.student() + "\n" + round + " " + i);
            } catch (BadInputException faultInThatVariant) {
                continue;
            }
            boolean differs = !other.parameters().equals(lesson.parameters());
            if (differs && asksSomethingElse(other, index)) {
                return other;
            }
            best = differs ? other : best;
        }
        return best;
    }

    private boolean asksSomethingElse(Playthrough other, int index) {
        String given = lesson.pages().get(index).question() instanceof Prediction mine ? mine.answerText() : null;
        return !(other.pages().get(index).question() instanceof Prediction theirs)
                || !theirs.answerText().equals(given);
    }

    /** Progress to practise with, in which nothing is answered. */
    public Entry blank() {
        return new Entry(
                entry.course(), entry.student(), entry.step(), List.of(), Work.none(lesson.lesson()), null, null);
    }
}
