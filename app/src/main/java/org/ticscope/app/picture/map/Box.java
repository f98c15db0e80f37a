package org.ticscope.app.picture.map;

import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;

/** A rectangle in map units. */
public record Box(double left, double bottom, double right, double top) {
    /** Holds nothing, and grows to whatever is added. */
    public static final Box EMPTY = new Box(Double.MAX_VALUE, Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE);

    public static Box around(double x, double y, double radius) {
        return new Box(x - radius, y - radius, x + radius, y + radius);
    }

    public static Box of(Line line) {
        return new Box(
                Fixed.toDouble(line.left),
                Fixed.toDouble(line.bottom),
                Fixed.toDouble(line.right),
                Fixed.toDouble(line.top));
    }

    public static Box of(Line[] lines) {
        Box box = lines.length == 0 ? around(0, 0, 0) : EMPTY;
        for (Line line : lines) {
            box = box.with(of(line));
        }
        return box;
    }

    public Box with(Box other) {
        return new Box(
                Math.min(left, other.left),
                Math.min(bottom, other.bottom),
                Math.max(right, other.right),
                Math.max(top, other.top));
    }

    public Box grown(double margin) {
        return new Box(left - margin, bottom - margin, right + margin, top + margin);
    }

    boolean meets(Box other) {
        return left <= other.right && other.left <= right && bottom <= other.top && other.bottom <= top;
    }

    public boolean contains(double x, double y) {
        return left <= x && x <= right && bottom <= y && y <= top;
    }

    public double middleX() {
        return (left + right) / 2;
    }

    public double middleY() {
        return (bottom + top) / 2;
    }

    /** As points for a path or a fill. */
    public double[] corners() {
        return new double[] {left, top, right, top, right, bottom, left, bottom};
    }
}
