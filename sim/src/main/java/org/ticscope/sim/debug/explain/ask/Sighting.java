package org.ticscope.sim.debug.explain.ask;

import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.text.English;

/**
 * Where a body stands beside a line of fire, in map units.
 *
 * @param along how far down the line its centre is
 * @param across how far to the left of the line
 * @param halfWidth of its square, as seen down the line
 */
record Sighting(double along, double across, double halfWidth) {
    /** A ghost is given the size that it looks. */
    static Sighting of(Mobj body, int fromX, int fromY, int angle) {
        double east = Fixed.toDouble(body.x) - Fixed.toDouble(fromX);
        double north = Fixed.toDouble(body.y) - Fixed.toDouble(fromY);
        double cos = Fixed.toDouble(Angle.cos(angle));
        double sin = Fixed.toDouble(Angle.sin(angle));
        double radius = Fixed.toDouble(body.isGhost() ? body.info.radius() : body.radius);
        return new Sighting(
                east * cos + north * sin, north * cos - east * sin, radius * (Math.abs(cos) + Math.abs(sin)));
    }

    /** How far the line passes from its edge: negative if through it. */
    double gap() {
        return Math.abs(across) - halfWidth;
    }

    double degreesOff() {
        return Math.toDegrees(Math.atan2(Math.max(0, gap()), along));
    }

    /** Such as "12 units to the left of", as the shooter sees it. */
    String wideBy(double units) {
        return English.count(Math.max(1, Math.round(units)), "unit") + " to the " + (across > 0 ? "right" : "left")
                + " of";
    }
}
