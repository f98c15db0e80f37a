package org.ticscope.sim.debug.words;

import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/** Bounds the work that a lesson or an attempt can cause. It counts, so the limit is the same on every computer. */
public final class Budget {
    /** Five minutes of play. */
    public static final int MAX_TIC = 5 * 60 * World.TICS_PER_SECOND;

    private long left;

    /** A unit is about one event or one thinker's turn. */
    public Budget(long units) {
        left = units;
    }

    public void spend(long units) {
        left -= units;
        if (left < 0) {
            throw new BadInputException(
                    "this needs more work than a lesson may take: use shorter runs or fewer things");
        }
    }
}
