package org.ticscope.sim.expression;

import org.ticscope.sim.input.BadInputException;

/** Bounds the work that expressions can cause. It counts, so the limit is the same on every computer. */
public final class Budget {
    private long left;

    /** A unit is about one event or one thinker's turn. */
    public Budget(long units) {
        left = units;
    }

    public void spend(long units) {
        left -= units;
        if (left < 0) {
            throw new BadInputException("this needs more work than it may take: use shorter runs or fewer things");
        }
    }
}
