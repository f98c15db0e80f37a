package org.ticscope.app.picture.eyes;

import org.ticscope.sim.info.Flags;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/**
 * Where a picture is taken from, in map units, and how the world lands on it. Depth is measured along the line of sight.
 *
 * @param across pixels to a unit, sideways, at a depth of 1
 * @param upright the same, upwards
 */
record Lens(
        double x,
        double y,
        double z,
        double cos,
        double sin,
        double middle,
        double horizon,
        double across,
        double upright) {
    /** Doom's pixels are taller than they are wide, and its art is drawn for that. */
    static final double DOOM_STRETCH = 1.2;

    private static final double PLAYER_EYES = 41;
    private static final double FALLEN_EYES = 6;
    private static final double HEADROOM = 4;

    /** Sees 90 degrees across, as Doom does, and up to 110 in a picture that is wider than Doom's. */
    static Lens of(Mobj viewer, Raster raster, double stretch) {
        double angle = Math.toRadians(Angle.toDegrees(viewer.angle));
        double across = Math.max(raster.width * 0.35, Math.min(raster.width / 2.0, raster.height * 0.8));
        double feet = Fixed.toDouble(viewer.z);
        double z = Math.max(feet + 1, Math.min(feet + eyeHeight(viewer), Fixed.toDouble(viewer.ceilingZ) - HEADROOM));
        // A hair forward, so that a mobj that stands exactly on a line is on one side of it.
        return new Lens(
                Fixed.toDouble(viewer.x) + Math.cos(angle) / 64,
                Fixed.toDouble(viewer.y) + Math.sin(angle) / 64,
                z,
                Math.cos(angle),
                Math.sin(angle),
                raster.width / 2.0,
                raster.height / 2.0,
                across,
                across * stretch);
    }

    /** A monster looks from three quarters of its height, as in P_CheckSight. A ghost is given its kind's height. */
    private static double eyeHeight(Mobj viewer) {
        if (viewer.has(Flags.CORPSE)) {
            return FALLEN_EYES;
        }
        return viewer.isPlayer()
                ? PLAYER_EYES
                : 0.75 * Fixed.toDouble(viewer.isGhost() ? viewer.info.height() : viewer.height);
    }

    double depthOf(double pointX, double pointY) {
        return (pointX - x) * cos + (pointY - y) * sin;
    }

    double rightOf(double pointX, double pointY) {
        return (pointX - x) * sin - (pointY - y) * cos;
    }

    double pixelY(double height, double depth) {
        return horizon - (height - z) * upright / depth;
    }

    /** How far to the right a column's ray goes for each unit of depth. */
    double slope(int column) {
        return (column + 0.5 - middle) / across;
    }
}
