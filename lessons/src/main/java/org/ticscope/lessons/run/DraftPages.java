package org.ticscope.lessons.run;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.LessonStep;
import org.ticscope.lessons.format.Passage;
import org.ticscope.lessons.format.Statement;
import org.ticscope.sim.text.Mistake;
import org.ticscope.sim.text.TextPlace;

/** Makes a draft's pages, going on past each statement, line of text and question that has a mistake. */
final class DraftPages {
    private final Consumer<Mistake> mistakes;
    /** Variables that were never set, whose uses are not mistakes of their own. */
    private final Set<String> unset = new HashSet<>();

    DraftPages(Consumer<Mistake> mistakes) {
        this.mistakes = mistakes;
    }

    Page page(LessonStep step, BlockRunner performer, Variant variant) {
        for (Statement statement : step.setUp()) {
            if (!works(statement.origin(), () -> performer.perform(statement))
                    && statement.word().equals("let")) {
                unset.add(statement.rest().split("[\\s=]", 2)[0]);
            }
        }
        List<Page> made = new ArrayList<>();
        works(step.origin(), () -> made.add(Playthrough.page(cut(step, step.question()), performer, variant)));
        Page page = made.isEmpty() ? Playthrough.page(cut(step, null), performer, variant) : made.get(0);
        List<Passage> sound = step.text().stream()
                .map(passage -> withoutBadValues(passage, performer))
                .filter(passage -> works(passage.origin(), () -> Prose.of(List.of(passage), performer.scope())))
                .toList();
        return new Page(step, page.stage(), Prose.of(sound, performer.scope()), page.question());
    }

    /** A value with a mistake reads "?", so that the rest of its line is still shown and checked. */
    private Passage withoutBadValues(Passage passage, BlockRunner performer) {
        if (passage.text().startsWith("```")) {
            return passage;
        }
        return new Passage(
                passage.origin(),
                Prose.BRACES
                        .matcher(Prose.withFormulas(passage.text()))
                        .replaceAll(value -> works(passage.origin(), () -> Prose.fill(value.group(), performer.scope()))
                                ? "$0"
                                : "?"));
    }

    /** The step without its set-up, which has been done, and its text, which is tried line by line. */
    private static LessonStep cut(LessonStep step, @Nullable Statement question) {
        return new LessonStep(
                step.origin(),
                step.id(),
                step.title(),
                List.of(),
                List.of(),
                question,
                step.afterwards(),
                step.worth());
    }

    private boolean works(TextPlace place, Runnable work) {
        try {
            return place.attempt(() -> {
                work.run();
                return true;
            });
        } catch (Mistake mistake) {
            if (unset.stream().noneMatch(name -> mistake.reason().contains("'" + name + "'"))) {
                mistakes.accept(mistake);
            }
            return false;
        }
    }
}
