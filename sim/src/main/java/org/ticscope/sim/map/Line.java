package org.ticscope.sim.map;

import java.awt.geom.Line2D;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.math.Fixed;

/** A linedef (line_t), in fixed point. Its front is on the right, looking from its start to its end. */
public final class Line {
    /** The side or sector number of a face that is not there. */
    public static final int NONE = -1;

    public static final int BLOCKING = 1;
    public static final int BLOCKS_MONSTERS = 2;
    public static final int TWO_SIDED = 4;
    public static final int LOWER_UNPEGGED = 16;
    public static final int SECRET = 32;
    public static final int BLOCKS_SOUND = 64;

    public final int number;
    public final int x1;
    public final int y1;
    public final int x2;
    public final int y2;
    public final int dx;
    public final int dy;
    public final int left;
    public final int right;
    public final int bottom;
    public final int top;
    public final int flags;

    /** The special that the map gives. The level holds the one in force, since play uses specials up. */
    public final int initialSpecial;

    public final int tag;
    public final Side front;
    public final @Nullable Side back;
    public final int frontSector;
    public final int backSector;

    private final boolean rising;

    public Line(
            int number, Vertex start, Vertex end, int flags, int special, int tag, Side front, @Nullable Side back) {
        this.number = number;
        this.x1 = start.x();
        this.y1 = start.y();
        this.x2 = end.x();
        this.y2 = end.y();
        this.dx = x2 - x1;
        this.dy = y2 - y1;
        this.left = Math.min(x1, x2);
        this.right = Math.max(x1, x2);
        this.bottom = Math.min(y1, y2);
        this.top = Math.max(y1, y2);
        this.flags = flags;
        this.initialSpecial = special;
        this.tag = tag;
        this.front = front;
        this.back = back;
        this.frontSector = front.sector();
        this.backSector = back == null ? NONE : back.sector();
        this.rising = Fixed.div(dy, dx) > 0;
    }

    public Line with(int newFlags, int newTag) {
        return new Line(number, new Vertex(x1, y1), new Vertex(x2, y2), newFlags, initialSpecial, newTag, front, back);
    }

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** P_PointOnLineSide: whether the point is behind the line. */
    public boolean hasBehind(int x, int y) {
        if (dx == 0) {
            return x <= x1 ? dy > 0 : dy < 0;
        }
        if (dy == 0) {
            return y <= y1 ? dx < 0 : dx > 0;
        }
        return Fixed.mul(y - y1, Fixed.whole(dx)) >= Fixed.mul(Fixed.whole(dy), x - x1);
    }

    /** P_BoxOnLineSide: whether the box has corners on both sides of the line, taken as endless. */
    public boolean splits(int boxLeft, int boxBottom, int boxRight, int boxTop) {
        if (dx == 0) {
            return (boxRight < x1) != (boxLeft < x1);
        }
        if (dy == 0) {
            return (boxTop > y1) != (boxBottom > y1);
        }
        return rising
                ? hasBehind(boxLeft, boxTop) != hasBehind(boxRight, boxBottom)
                : hasBehind(boxRight, boxTop) != hasBehind(boxLeft, boxBottom);
    }

    /** Whether it passes through a square, as PIT_CheckLine asks. */
    public boolean touches(int x, int y, int radius) {
        return x + radius > left
                && x - radius < right
                && y + radius > bottom
                && y - radius < top
                && splits(x - radius, y - radius, x + radius, y + radius);
    }

    /** Whether a body that moves ends on its other side, touching it or having gone clean over it. */
    public boolean isCrossed(int fromX, int fromY, int toX, int toY, int radius) {
        return hasBehind(fromX, fromY) != hasBehind(toX, toY)
                && (touches(toX, toY, radius) || Line2D.linesIntersect(x1, y1, x2, y2, fromX, fromY, toX, toY));
    }
}
