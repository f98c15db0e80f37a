package org.ticscope.sim.debug.recent;

/** One monster's look for a player, with the ends of its line of sight in map units. */
public record Look(int tic, int mobj, Result result, double fromX, double fromY, double toX, double toY) {
    /** What came of it. */
    public enum Result {
        SAW,
        BLOCKED,
        BEHIND,
        /** It woke to a noise. Doom tests no line for that, so the ends mean nothing. */
        HEARD
    }
}
