package org.ticscope.mind;

/** A place on the map, or a vector such as a velocity. East is +x and north is +y. */
public record Point(double x, double y) {
    public static final Point ZERO = new Point(0, 0);

    /** The vector of length 1 that points along an angle. */
    public static Point along(double degrees) {
        double radians = Math.toRadians(degrees);
        return new Point(StrictMath.cos(radians), StrictMath.sin(radians));
    }

    public Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    public Point minus(Point other) {
        return new Point(x - other.x, y - other.y);
    }

    public Point times(double factor) {
        return new Point(x * factor, y * factor);
    }

    public double dot(Point other) {
        return x * other.x + y * other.y;
    }

    public double length() {
        return Math.sqrt(x * x + y * y);
    }

    public double distanceTo(Point other) {
        return minus(other).length();
    }

    /** The way that it points, from 0 up to 360. */
    public double angle() {
        return (Math.toDegrees(StrictMath.atan2(y, x)) + 360) % 360;
    }

    /** The same direction at another length. Zero stays zero. */
    public Point withLength(double wanted) {
        double length = length();
        return length == 0 ? ZERO : times(wanted / length);
    }

    /** Itself, shortened if it is longer than this. */
    public Point limitedTo(double longest) {
        return length() > longest ? withLength(longest) : this;
    }
}
