package org.ticscope.app.features.compare;

import org.ticscope.sim.debug.compare.RunComparison;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.load.Game;

/** A finished comparison, with the two runs that it is of. */
record Compared(Run one, Run other, String otherName, RunComparison result) {
    boolean has(Game game) {
        return game == one.game() || game == other.game();
    }

    boolean isA(Game game) {
        return game == one.game();
    }
}
