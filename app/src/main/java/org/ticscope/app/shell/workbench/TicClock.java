package org.ticscope.app.shell.workbench;

/** Says when tics fall due. It keeps to the wall clock, so a slow frame is made up for, but forgives a long stall. */
final class TicClock {
    private static final long LONGEST_DEBT = 250_000_000;

    private long period = Speed.NORMAL.nanosPerTic();
    private long nextTic;

    /** The first tic is due at once. Times are in nanoseconds. */
    void start(Speed speed, long now) {
        period = speed.nanosPerTic();
        nextTic = now;
    }

    /** How long until a tic is due: 0 if one is. */
    long waitAt(long now) {
        return Math.max(0, nextTic - now);
    }

    void ticked(long now) {
        nextTic = Math.max(nextTic + period, now - LONGEST_DEBT);
    }
}
