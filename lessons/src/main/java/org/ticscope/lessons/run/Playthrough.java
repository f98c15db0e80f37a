package org.ticscope.lessons.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.format.LessonStep;
import org.ticscope.lessons.format.Statement;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.debug.words.Moment;
import org.ticscope.sim.debug.words.Scope;
import org.ticscope.sim.expression.Budget;
import org.ticscope.sim.text.Mistake;
import org.ticscope.sim.text.TextPlace;

/**
 * A lesson worked out for one student. Each page follows from the lesson alone, whatever the student did before it, so
 * any page can be opened, reset or marked by itself.
 *
 * @param parameters the values that the student's id chose
 */
public record Playthrough(Lesson lesson, String student, Map<String, String> parameters, List<Page> pages) {
    static final long LESSON_WORK = 60_000_000;
    static final long ATTEMPT_WORK = 20_000_000;
    static final long PROGRAM_WORK = 200_000_000;

    /** Plays the lesson, or throws its first {@link Mistake}. A blank id gives the scenes as they are written. */
    public static Playthrough of(Lesson lesson, String student) {
        return of(lesson, student, StudentIds.keyOf(student));
    }

    /** The same, in the variant that one of the keys of {@link StudentIds} chooses. */
    public static Playthrough of(Lesson lesson, String student, String key) {
        return of(lesson, student, new Variant(lesson, key));
    }

    /** The same for the window, where things go by the lesson's names for them. It plays and marks alike. */
    public static Playthrough calledByName(Lesson lesson, String student) {
        return of(lesson, student, new Variant(lesson, StudentIds.keyOf(student), true));
    }

    /** Plays as much of a draft as it can. What has a mistake is left out and reported, unless it is the first scene. */
    static Playthrough ofDraft(Lesson lesson, String student, boolean byName, Consumer<Mistake> mistakes) {
        return of(
                lesson,
                student,
                new Variant(lesson, StudentIds.keyOf(student), byName),
                new DraftPages(mistakes)::page);
    }

    /** How a step becomes a page. */
    private interface PageMaker {
        Page page(LessonStep step, BlockRunner performer, Variant variant);
    }

    private static Playthrough of(Lesson lesson, String student, Variant variant) {
        return of(lesson, student, variant, Playthrough::page);
    }

    private static Playthrough of(Lesson lesson, String student, Variant variant, PageMaker maker) {
        var budget = new Budget(LESSON_WORK);
        Moment moment = new TextPlace(lesson.file(), 1)
                .attempt(() -> variant.scene(lesson.scenes().keySet().iterator().next(), Map.of(), budget)
                        .start());
        View view = View.DEFAULT;
        Map<String, Object> variables = Scope.firstVariables(lesson.format());
        List<Page> pages = new ArrayList<>();
        for (LessonStep step : lesson.steps()) {
            var performer = new BlockRunner(variant, moment, view, variables, budget);
            Page page = step.origin().attempt(() -> maker.page(step, performer, variant));
            pages.add(page);
            Presentation reached =
                    page.question() instanceof Prediction prediction ? prediction.outcome() : page.stage();
            moment = reached.moment();
            view = reached.view();
            variables = reached.variables();
        }
        return new Playthrough(lesson, student, variant.chosen(), List.copyOf(pages));
    }

    static Page page(LessonStep step, BlockRunner performer, Variant variant) {
        step.setUp().forEach(performer::perform);
        if (step.isTask()) {
            performer.moment = performer.moment.finished(performer.budget);
        }
        performer.variables.put("start", (double) performer.moment.cursor().tic());
        Presentation stage = performer.stage();
        Statement block = step.question();
        Prose text = Prose.of(step.text(), performer.scope());
        if (block == null) {
            return new Page(step, stage, text, null);
        }
        if (step.isFreeText()) {
            return new Page(step, stage, text, FreeText.of(step, block, performer.scope()));
        }
        return new Page(
                step,
                stage,
                text,
                step.isTask()
                        ? new Task(step, block, stage, variant, performer.budget)
                        : new Prediction(step, block, stage, variant, performer.budget));
    }
}
