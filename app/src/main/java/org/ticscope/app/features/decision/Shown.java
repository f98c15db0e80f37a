package org.ticscope.app.features.decision;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.explain.Fold;
import org.ticscope.sim.debug.explain.Row;
import org.ticscope.sim.debug.explain.RuleListing;
import org.ticscope.sim.debug.explain.Sentence;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.TicStory;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.text.English;

/**
 * What the Decision panel shows: one decision, the turns of a whole tic, or only a note.
 *
 * @param decision the routine that the rows are under, if they are under one
 * @param current the step that the cursor is at, if it is inside the decision
 */
record Shown(
        String title,
        Sentence summary,
        List<Row> rows,
        @Nullable Step decision,
        @Nullable Step current) {
    static Shown note(String title, String text) {
        return new Shown(title, Sentence.of(text), List.of(), null, null);
    }

    static Shown of(Step decision, @Nullable Step current) {
        String title = decision.thinker() == 0 ? "The level" : decision.story().titleOf(decision.thinker());
        return new Shown(title, decision.sentence(), decision.rows(), decision, current);
    }

    /** The turns in which something happened, and then the rest under one fold. */
    static Shown overview(TicStory story) {
        Map<Boolean, List<Step>> idle = story.turns().stream().collect(Collectors.partitioningBy(Step::isBookkeeping));
        List<Row> rows = new ArrayList<>(idle.getOrDefault(false, List.of()));
        rows.addAll(Fold.over(idle.getOrDefault(true, List.of())));
        String text = rows.isEmpty()
                ? "Nothing thinks in this tic: the game is paused, or between levels."
                : "Click a monster to follow its decisions, or a turn below to step into it.";
        return new Shown("All of tic " + story.tic(), Sentence.of(text), rows, null, null);
    }

    /** The step to point at: the cursor's, or else the one that settled the decision. */
    Optional<Step> marked() {
        return isStepping()
                ? Optional.ofNullable(current)
                : Optional.ofNullable(decision).flatMap(Step::reason);
    }

    boolean isStepping() {
        return current != null && !current.equals(decision);
    }

    /** The rule that the marked step is in. At rest, a turn gives way to the action that it ran. */
    Optional<RuleListing> listing() {
        Optional<Step> marked = marked();
        if (!isStepping()
                && marked.filter(step -> step.topic() == Routine.ACTION).isPresent()) {
            return marked.flatMap(
                    action -> action.rule(action.reason().orElse(action).index()));
        }
        return marked.flatMap(Step::placeInRule)
                .or(() -> Optional.ofNullable(decision).flatMap(routine -> routine.rule(routine.index())));
    }

    /** Such as "tic 614, 2 tics ago". */
    String when(Cursor now) {
        if (decision == null) {
            return "";
        }
        int tic = decision.cursor().tic();
        return "tic " + tic
                + (current != null
                        ? ", step " + current.index()
                        : now.tic() > tic
                                ? ", " + English.count(now.tic() - tic, "tic") + " ago"
                                : now.isBefore(decision.cursor()) ? ", still to come" : "");
    }
}
