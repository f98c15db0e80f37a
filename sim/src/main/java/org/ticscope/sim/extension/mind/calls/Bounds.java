package org.ticscope.sim.extension.mind.calls;

import org.ticscope.sim.expression.Values;
import org.ticscope.sim.input.BadInputException;

/** Refuses an argument that is out of range, by name. */
final class Bounds {
    /** Wider than any map. */
    static final double FURTHEST = 100_000;

    private static final int LONGEST_NAME = 200;

    private Bounds() {}

    static double within(String what, double value, double least, double most) {
        if (value < least || value > most) {
            throw new BadInputException(what + " must be from " + Values.plain(least) + " to " + Values.plain(most)
                    + ", not " + Values.plain(value));
        }
        return value;
    }

    /** A flood of the grid this far is some fifty thousand nodes on open ground. */
    static double walk(String what, double distance) {
        return within(what, distance, 0, 4096);
    }

    static double weight(double weight) {
        return within("a weight", weight, -1_000_000, 1_000_000);
    }

    static String brief(String what, String text) {
        if (text.length() > LONGEST_NAME) {
            throw new BadInputException(what + " may have " + LONGEST_NAME + " characters, not " + text.length());
        }
        return text;
    }
}
