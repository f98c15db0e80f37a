package org.ticscope.sim.extension.mind.tactics;

import org.ticscope.mind.Point;

/** The shapes in which a squad can follow its leader. */
public enum Formation {
    LINE,
    COLUMN,
    WEDGE,
    RING;

    private static final int FIRST_RING = 6;

    /** Ahead of the leader and to its left, in spacings. Odd numbers are on the left. */
    public Point slot(int number) {
        int row = number / 2 + number % 2;
        int left = number % 2 == 1 ? row : -row;
        return switch (this) {
            case LINE -> new Point(0, left);
            case COLUMN -> new Point(-number, 0);
            case WEDGE -> new Point(-row, left);
            case RING -> number == 0 ? Point.ZERO : inRings(number - 1);
        };
    }

    /** Each ring holds six more than the one inside it. */
    private static Point inRings(int index) {
        int ring = 1;
        int left = index;
        while (left >= FIRST_RING * ring) {
            left -= FIRST_RING * ring++;
        }
        return Point.along(180 + 360.0 * left / (FIRST_RING * ring)).times(ring);
    }
}
