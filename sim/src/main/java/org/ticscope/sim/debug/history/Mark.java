package org.ticscope.sim.debug.history;

/**
 * Something worth showing on the timeline.
 *
 * @param mobj whom it happened to; for a level, the episode
 * @param other the target, killer or arch-vile; for an overflow, the entries; for a level, the map's number
 */
public record Mark(int tic, Kind kind, int mobj, int other) {
    /** What happened. */
    public enum Kind {
        WOKE,
        ATTACKED,
        DIED,
        RAISED,
        GHOST,
        OVERFLOW,
        LEVEL,
        /** An AI list never yields. */
        SOFT_LOCK,
        /** An AI list shows a message. */
        MESSAGE
    }
}
