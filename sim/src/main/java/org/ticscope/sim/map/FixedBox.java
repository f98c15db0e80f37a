package org.ticscope.sim.map;

/** An upright rectangle in fixed point, with its edges included. */
public record FixedBox(int left, int bottom, int right, int top) {
    /** Holds no point, so it adds nothing to a union. */
    public static final FixedBox EMPTY =
            new FixedBox(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE);

    public static FixedBox at(Vertex point) {
        return new FixedBox(point.x(), point.y(), point.x(), point.y());
    }

    public FixedBox union(FixedBox other) {
        return new FixedBox(
                Math.min(left, other.left),
                Math.min(bottom, other.bottom),
                Math.max(right, other.right),
                Math.max(top, other.top));
    }
}
