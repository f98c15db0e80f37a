package org.ticscope.sim.play.monsters;

import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;

/** The eight ways that a monster walks, numbered anticlockwise from east, and 8 for none. */
public final class Direction {
    public static final int EAST = 0;
    public static final int NORTH_EAST = 1;
    public static final int NORTH = 2;
    static final int NORTH_WEST = 3;
    public static final int WEST = 4;
    static final int SOUTH_WEST = 5;
    public static final int SOUTH = 6;
    static final int SOUTH_EAST = 7;
    public static final int NONE = 8;

    /** Doom's figure for the sine of 45 degrees: a little over, so diagonal steps are 1.4% longer. */
    private static final int DIAGONAL = 47_000;

    private static final int[] EASTWARD = {Fixed.ONE, DIAGONAL, 0, -DIAGONAL, -Fixed.ONE, -DIAGONAL, 0, DIAGONAL};

    private Direction() {}

    /** How far east a step of one unit goes, in fixed point. */
    public static int stepX(int direction) {
        return EASTWARD[direction];
    }

    public static int stepY(int direction) {
        return EASTWARD[(direction + 6) & 7];
    }

    public static int angle(int direction) {
        return direction * Angle.DEG_45;
    }

    static int opposite(int direction) {
        return direction == NONE ? NONE : direction ^ 4;
    }
}
