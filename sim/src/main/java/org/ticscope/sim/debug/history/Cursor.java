package org.ticscope.sim.debug.history;

import org.ticscope.sim.input.BadInputException;

/**
 * A moment in a run. Tic N takes the world from the trace's line N-1 to its line N, so its steps come between those two.
 *
 * @param step the event of that tic that has just happened, or {@link #WHOLE_TIC} once the tic is over
 */
public record Cursor(int tic, int step) implements Comparable<Cursor> {
    static final int WHOLE_TIC = -1;
    public static final Cursor START = after(0);

    public Cursor {
        if (tic < 0 || step < WHOLE_TIC || (tic == 0 && step != WHOLE_TIC)) {
            throw new BadInputException("there is no step " + step + " of tic " + tic);
        }
    }

    public static Cursor after(int tic) {
        return new Cursor(tic, WHOLE_TIC);
    }

    public boolean isInside() {
        return step != WHOLE_TIC;
    }

    /** The last tic that is over. */
    public int ticsDone() {
        return isInside() ? tic - 1 : tic;
    }

    public boolean isBefore(Cursor other) {
        return compareTo(other) < 0;
    }

    @Override
    public int compareTo(Cursor other) {
        // Unsigned, WHOLE_TIC follows every step.
        return tic != other.tic ? Integer.compare(tic, other.tic) : Integer.compareUnsigned(step, other.step);
    }

    @Override
    public String toString() {
        return "tic " + tic + (isInside() ? ", step " + step : "");
    }
}
