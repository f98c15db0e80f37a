package org.ticscope.sim.math;

/** 16.16 fixed point: an int that counts 65,536ths of a map unit. */
public final class Fixed {
    public static final int BITS = 16;
    public static final int ONE = 1 << BITS;

    private Fixed() {}

    public static int of(int units) {
        return units << BITS;
    }

    /** The nearest fixed-point value. For input and drawing; play never uses floating point. */
    public static int nearest(double units) {
        return (int) Math.round(units * ONE);
    }

    public static double toDouble(int fixed) {
        return fixed / (double) ONE;
    }

    /** Whole units, rounded down. */
    public static int whole(int fixed) {
        return fixed >> BITS;
    }

    /** FixedMul. */
    public static int mul(int a, int b) {
        return (int) (((long) a * b) >> BITS);
    }

    /** FixedDiv: saturates where the quotient would come near overflowing. */
    public static int div(int a, int b) {
        if (Math.abs(a) >> 14 >= Math.abs(b) || b == 0) {
            return (a ^ b) < 0 ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        }
        return (int) (((long) a << BITS) / b);
    }

    /** P_AproxDistance: the longer side plus half the shorter, up to 12% more than the true distance. */
    public static int roughDistance(int dx, int dy) {
        int across = Math.abs(dx);
        int along = Math.abs(dy);
        return across + along - (Math.min(across, along) >> 1);
    }
}
