package org.ticscope.sim.math;

/** Binary angles (BAM): a full turn is 2^32, so an int wraps round by itself. East is 0 and north is 90 degrees. */
public final class Angle {
    public static final int DEG_45 = 0x2000_0000;
    public static final int DEG_90 = 0x4000_0000;
    public static final int DEG_180 = 0x8000_0000;
    public static final int DEG_270 = 0xC000_0000;

    /** The trig tables divide a turn into this many fine angles. */
    public static final int FINE_ANGLES = 8192;

    private static final int FINE_SHIFT = 19;
    private static final int SLOPE_RANGE = 2048;
    private static final double PER_DEGREE = 0x1p32 / 360;
    private static final int[] SINE = NumberTable.read("finesine.txt", FINE_ANGLES + FINE_ANGLES / 4);
    private static final int[] TANGENT = NumberTable.read("finetangent.txt", FINE_ANGLES / 2);
    private static final int[] ARC_TANGENT = NumberTable.read("tantoangle.txt", SLOPE_RANGE + 1);

    private Angle() {}

    /** The index into the trig tables: the top 13 bits. */
    public static int fine(int angle) {
        return angle >>> FINE_SHIFT;
    }

    public static int sin(int angle) {
        return SINE[fine(angle)];
    }

    public static int cos(int angle) {
        return SINE[fine(angle) + FINE_ANGLES / 4];
    }

    public static int fineSine(int index) {
        return SINE[index];
    }

    public static int fineTangent(int index) {
        return TANGENT[index];
    }

    /** Whether a is the larger, counting both anticlockwise from east. */
    public static boolean above(int a, int b) {
        return Integer.compareUnsigned(a, b) > 0;
    }

    /** From 0 up to 360. */
    public static double toDegrees(int angle) {
        return Integer.toUnsignedLong(angle) / PER_DEGREE;
    }

    public static int ofDegrees(double degrees) {
        return (int) Math.round(degrees % 360 * PER_DEGREE);
    }

    /** R_PointToAngle2: the bearing of an offset, folded into one octant and looked up there. */
    public static int of(int dx, int dy) {
        if (dx == 0 && dy == 0) {
            return 0;
        }
        int across = Math.abs(dx);
        int up = Math.abs(dy);
        boolean shallow = across > up;
        int turn = shallow ? arcTangent(up, across) : arcTangent(across, up);
        if (dy >= 0) {
            if (dx >= 0) {
                return shallow ? turn : DEG_90 - 1 - turn;
            }
            return shallow ? DEG_180 - turn - 1 : DEG_90 + turn;
        }
        if (dx >= 0) {
            return shallow ? -turn : DEG_270 + turn;
        }
        return shallow ? DEG_180 + turn : DEG_270 - 1 - turn;
    }

    /** SlopeDiv and its table. */
    private static int arcTangent(int rise, int run) {
        long divisor = Integer.toUnsignedLong(run);
        long slope = divisor < 512 ? SLOPE_RANGE : Integer.toUnsignedLong(rise << 3) / (divisor >> 8);
        return ARC_TANGENT[(int) Math.min(slope, SLOPE_RANGE)];
    }
}
