package org.ticscope.sim.extension.path;

import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Point;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/** A place on the map, in fixed point. */
public record Spot(int x, int y) {
    public static final Spot ZERO = new Spot(0, 0);

    public static Spot of(Mobj mobj) {
        return new Spot(mobj.x, mobj.y);
    }

    /** The nearest to a place that a mind has given. One that no map could hold is refused. */
    public static Spot of(Point place) {
        if (!(Math.abs(place.x()) <= Short.MAX_VALUE && Math.abs(place.y()) <= Short.MAX_VALUE)) {
            throw new BadInputException("(" + place.x() + ", " + place.y() + ") is not a place on any map");
        }
        return new Spot(Fixed.nearest(place.x()), Fixed.nearest(place.y()));
    }

    /** In map units, as minds count. */
    public Point point() {
        return new Point(Fixed.toDouble(x), Fixed.toDouble(y));
    }

    /** The true distance in fixed point. A square root is rounded the same way on every machine. */
    public int distanceTo(Spot other) {
        double east = (double) other.x - x;
        double north = (double) other.y - y;
        return (int) Math.sqrt(east * east + north * north);
    }

    /** Grid points differ only in their high bits, which a record's own hash would not spread. */
    @Override
    public int hashCode() {
        return Integer.rotateLeft(x, Fixed.BITS) * 0x9E37_79B9 + Integer.rotateLeft(y, Fixed.BITS);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Spot spot && spot.x == x && spot.y == y;
    }

    public int bearingTo(Spot other) {
        return Angle.of((other.x >> 1) - (x >> 1), (other.y >> 1) - (y >> 1));
    }

    /** The point a length away along an angle. */
    public Spot along(int angle, int length) {
        return new Spot(x + Fixed.mul(length, Angle.cos(angle)), y + Fixed.mul(length, Angle.sin(angle)));
    }

    /** The point a length along the straight line to another, stopping there. */
    public Spot toward(Spot other, int length) {
        int distance = distanceTo(other);
        if (length >= distance) {
            return other;
        }
        return new Spot(
                x + (int) (((long) other.x - x) * length / distance),
                y + (int) (((long) other.y - y) * length / distance));
    }
}
