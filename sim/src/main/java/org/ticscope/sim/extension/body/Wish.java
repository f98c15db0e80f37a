package org.ticscope.sim.extension.body;

import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/** The velocity that a steering behaviour wishes for, as an angle and a speed in fixed point. */
public record Wish(int heading, int speed) {
    /** The angle from a wall's normal at which it runs along the wall. */
    private static final int VEER = Angle.ofDegrees(80);

    public static Wish seek(int bearing, int topSpeed) {
        return new Wish(bearing, topSpeed);
    }

    public static Wish flee(int bearing, int topSpeed) {
        return new Wish(bearing + Angle.DEG_180, topSpeed);
    }

    /** The speed falls with the gap, once that is less than the slowing distance. */
    public static Wish arrive(int bearing, int topSpeed, int gap, int slowingDistance) {
        return new Wish(bearing, Fixed.mul(topSpeed, Fixed.div(Math.min(gap, slowingDistance), slowingDistance)));
    }

    /** The angle that points straight out of a wall, on a mobj's side of it. */
    public static int normalOf(Line wall, Mobj mobj) {
        return Angle.of(wall.dx, wall.dy) + (wall.hasBehind(mobj.x, mobj.y) ? Angle.DEG_90 : -Angle.DEG_90);
    }

    /** Turned along a wall, the way that it is already tending, and a little away from it. */
    public Wish alongWall(int normal, Spot velocity) {
        int tendency = Spot.ZERO.bearingTo(velocity.along(heading, speed));
        return new Wish(normal + (tendency - normal >= 0 ? VEER : -VEER), speed);
    }

    public Spot velocity() {
        return Spot.ZERO.along(heading, speed);
    }
}
