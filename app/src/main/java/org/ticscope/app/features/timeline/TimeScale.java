package org.ticscope.app.features.timeline;

import java.util.Arrays;
import org.ticscope.sim.debug.history.Branch;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.text.Figures;

/** Which tics lie across which pixels. */
record TimeScale(double firstTic, double lastTic, double left, double width) {
    static final int TICS_A_SECOND = 35;
    private static final int SHORTEST_SPAN = 20;
    /** Steps for the ruler, in tics: a few tics, then round numbers of seconds and minutes. */
    private static final int[] STEPS = {
        1, 5, 35, 70, 175, 350, 525, 1050, 2100, 4200, 10_500, 21_000, 63_000, 126_000, 504_000
    };

    /** How many tics to show of a whole branch. One that is still being made grows in leaps, so that it holds still. */
    static int lengthOf(Branch branch, Cursor cursor) {
        int needed = Math.max(branch.end(), cursor.tic());
        int length = Math.max(branch.run().game().ticCount(), 10 * TICS_A_SECOND);
        while (length < needed) {
            length += length / 2;
        }
        return length;
    }

    double span() {
        return lastTic - firstTic;
    }

    double right() {
        return left + width;
    }

    double x(double tic) {
        return left + (tic - firstTic) / span() * width;
    }

    double clampedX(double tic) {
        return Math.max(left, Math.min(right(), x(tic)));
    }

    double tic(double x) {
        return firstTic + (x - left) / width * span();
    }

    int nearestTic(double x) {
        return (int) Math.round(tic(Math.max(left, Math.min(right(), x))));
    }

    boolean shows(double tic) {
        return tic >= firstTic && tic <= lastTic;
    }

    TimeScale across(double newLeft, double newWidth) {
        return new TimeScale(firstTic, lastTic, newLeft, Math.max(1, newWidth));
    }

    /** Nearer by a factor, keeping the tic that is under x there. */
    TimeScale zoomed(double factor, double x, int length) {
        double span = Math.min(length, Math.max(SHORTEST_SPAN, span() / factor));
        return from(tic(x) - (x - left) / width * span, span, length);
    }

    TimeScale panned(double tics, int length) {
        return from(firstTic + tics, Math.min(length, span()), length);
    }

    /** The smallest round number of tics that is at least this many pixels wide. */
    int step(double pixels) {
        return Arrays.stream(STEPS)
                .filter(step -> step / span() * width >= pixels)
                .findFirst()
                .orElse(STEPS[STEPS.length - 1]);
    }

    /** Such as "1:05" or "1:02:05". */
    static String clock(int tic) {
        return Figures.clock(tic / TICS_A_SECOND);
    }

    private TimeScale from(double first, double span, int length) {
        double start = Math.max(0, Math.min(length - span, first));
        return new TimeScale(start, start + span, left, width);
    }
}
