package org.ticscope.sim.extension.ailist.code;

import org.ticscope.sim.math.Fixed;

/** Every conversion between a list's units and Doom's. One of Perfect Dark's world units is one map unit. */
public final class Units {
    public static final int TICS_PER_SECOND = 35;
    public static final int SIXTIETHS_PER_SECOND = 60;
    private static final int DIST_UNIT = 10;
    private static final int RANGE_UNIT = 100;
    static final int ANGLE_STEPS = 256;
    static final int DIRECTION_STEPS = 65_536;

    private Units() {}

    /** The sixtieths of a second in so many tics, rounded down. */
    public static int sixtieths(int tics) {
        return (int) ((long) tics * SIXTIETHS_PER_SECOND / TICS_PER_SECOND);
    }

    /** A dist operand in fixed point, stopping at the longest length that fixed point holds. */
    public static int distance(int dist) {
        return Fixed.of(Math.min(dist * DIST_UNIT, Short.MAX_VALUE));
    }

    /** A range operand in fixed point. */
    public static int range(int range) {
        return Fixed.of(range * RANGE_UNIT);
    }

    /** An angle operand is the top byte of a BAM angle. */
    public static int angle(int steps) {
        return steps << 24;
    }

    /** A direction is the top two bytes of a BAM angle. */
    public static int direction(int steps) {
        return steps << 16;
    }

    /** Whether version 1 of the source text reads this direction in 256ths of a turn. */
    static boolean isVersion1Direction(int steps) {
        return steps > 0 && steps < ANGLE_STEPS;
    }

    /** A health operand in hit points, in fixed point: full health is 10.0, so a tenth is one percent of it. */
    public static int health(int tenths, int fullHealth) {
        return (int) Math.min(Integer.MAX_VALUE, (long) tenths * fullHealth * Fixed.ONE / 100);
    }

    /** The suffix by which source text may give this operand in everyday units, or "" for none. */
    static String suffix(Slot slot) {
        return switch (slot) {
            case TIME -> "s";
            case DIST, RANGE -> "u";
            case ANGLE, DIRECTION -> "deg";
            case HEALTH -> "%";
            default -> "";
        };
    }

    /** How much of the operand one second, map unit, degree or percent is. */
    static double perEverydayUnit(Slot slot) {
        return switch (slot) {
            case TIME -> SIXTIETHS_PER_SECOND;
            case DIST -> 1.0 / DIST_UNIT;
            case RANGE -> 1.0 / RANGE_UNIT;
            case ANGLE -> ANGLE_STEPS / 360.0;
            case DIRECTION -> DIRECTION_STEPS / 360.0;
            default -> 1;
        };
    }
}
