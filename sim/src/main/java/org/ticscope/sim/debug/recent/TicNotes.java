package org.ticscope.sim.debug.recent;

import java.util.List;
import org.ticscope.sim.debug.senses.Excerpt;
import org.ticscope.sim.probe.Routine;

/**
 * What the overlays need from one tic. The arrays are rows laid end to end.
 *
 * @param level the level's serial number
 * @param changes rows of mobj, type, old state, new state and cause
 * @param moves rows of mobj, x and y
 * @param joined thinkers added to the list
 * @param unlinked thinkers taken out of it
 */
record TicNotes(
        int tic,
        int level,
        int[] changes,
        int[] moves,
        int[] joined,
        int[] unlinked,
        List<Excerpt> calls,
        List<Look> looks) {
    static final int CHANGE = 5;
    static final int MOVE = 3;

    /** Roughly its size in ints, with calls at a discount: they take room, but are not scanned for every frame. */
    int weight() {
        int weight = 50 + changes.length + moves.length + 4 * looks.size();
        for (Excerpt call : calls) {
            weight += 4 * (1 + call.events().size());
        }
        return weight;
    }

    boolean has(Routine routine) {
        return calls.stream().anyMatch(call -> call.is(routine));
    }
}
