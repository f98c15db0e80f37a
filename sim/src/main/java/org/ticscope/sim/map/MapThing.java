package org.ticscope.sim.map;

import org.ticscope.sim.math.Angle;

/** One record of the THINGS lump, in whole map units and degrees. */
public record MapThing(int x, int y, int angle, int type, int options) {
    public static final MapThing NONE = new MapThing(0, 0, 0, 0, 0);

    public static final int ON_EASY = 1;
    public static final int ON_MEDIUM = 2;
    public static final int ON_HARD = 4;
    public static final int AMBUSH = 8;
    public static final int MULTIPLAYER_ONLY = 16;

    public static final int DEATHMATCH_START = 11;

    public boolean has(int option) {
        return (options & option) != 0;
    }

    /** Doom rounds a thing's facing towards zero, to a multiple of 45 degrees. */
    public int facing() {
        return Angle.DEG_45 * (angle / 45);
    }
}
