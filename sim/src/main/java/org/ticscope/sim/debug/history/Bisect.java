package org.ticscope.sim.debug.history;

import java.util.function.IntPredicate;

/** Binary search by index, for sorted data that is not in a list. */
final class Bisect {
    private Bisect() {}

    /** How many of the indexes from 0 pass a test that holds up to some index and fails from there on. */
    static int countWhile(int size, IntPredicate holds) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (holds.test(middle)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
