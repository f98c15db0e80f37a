package org.ticscope.sim.map;

/** An upright rectangle in fixed point, with its edges included. */
public record Box(int left, int bottom, int right, int top) {
    /** Holds no point, so it adds nothing to a union. */
    public static final Box EMPTY = new Box(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE);

    public static Box at(Vertex point) {
        return new Box(point.x(), point.y(), point.x(), point.y());
    }

    public Box union(Box other) {
        return new Box(
                Math.min(left, other.left),
                Math.min(bottom, other.bottom),
                Math.max(right, other.right),
                Math.max(top, other.top));
    }
}
