package org.ticscope.sim.play.movement;

import org.ticscope.sim.math.Fixed;

/** A start and an offset, in fixed point (divline_t). It is reused, so that a trace allocates nothing. */
public final class Ray {
    public int x;
    public int y;
    public int dx;
    public int dy;

    public void set(int fromX, int fromY, int toX, int toY) {
        x = fromX;
        y = fromY;
        dx = toX - fromX;
        dy = toY - fromY;
    }

    public int xAt(int fraction) {
        return x + Fixed.mul(dx, fraction);
    }

    public int yAt(int fraction) {
        return y + Fixed.mul(dy, fraction);
    }

    /** P_PointOnDivlineSide. */
    boolean hasOnLeft(int pointX, int pointY) {
        if (dx == 0) {
            return pointX <= x ? dy > 0 : dy < 0;
        }
        if (dy == 0) {
            return pointY <= y ? dx < 0 : dx > 0;
        }
        int east = pointX - x;
        int north = pointY - y;
        if ((dy ^ dx ^ east ^ north) < 0) {
            return (dy ^ east) < 0;
        }
        return Fixed.mul(north >> 8, dx >> 8) >= Fixed.mul(dy >> 8, east >> 8);
    }

    /** P_InterceptVector: how far along this ray another line crosses it, where 1.0 is its end. */
    public int fractionAt(int lineX, int lineY, int lineDx, int lineDy) {
        int cross = Fixed.mul(lineDy >> 8, dx) - Fixed.mul(lineDx >> 8, dy);
        return cross == 0
                ? 0
                : Fixed.div(Fixed.mul((lineX - x) >> 8, lineDy) + Fixed.mul((y - lineY) >> 8, lineDx), cross);
    }
}
