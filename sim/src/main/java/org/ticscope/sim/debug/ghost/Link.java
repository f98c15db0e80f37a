package org.ticscope.sim.debug.ghost;

import org.ticscope.sim.debug.history.Cursor;

/**
 * One step in the story of a finding.
 *
 * @param mobj whom to look at, with its box as this step left it
 * @param focus where that mobj is
 * @param place the line, path or point that the step is about
 * @param working the arithmetic, in a sentence or two
 */
public record Link(
        Kind kind, Cursor at, int mobj, Size size, Stretch focus, Stretch place, String title, String working) {
    /** What happened. */
    public enum Kind {
        KILLED,
        CRUSHED,
        RAISED,
        RESPAWNED,
        MISSED,
        PASSED_WALL,
        HURT,
        BEGAN,
        STALLED,
        FILLED,
        OVERWROTE,
        UNHINDERED,
        BLINDED
    }
}
