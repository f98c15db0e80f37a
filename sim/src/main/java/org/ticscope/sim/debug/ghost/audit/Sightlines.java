package org.ticscope.sim.debug.ghost.audit;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;

/** What could ever be seen from a place, in plan: only walls, and gaps that never open, hide anything. */
final class Sightlines {
    private static final int RAYS = 4096;
    private static final double RAY_ANGLE = 2 * Math.PI / RAYS;
    /** Across the largest map. */
    private static final double FURTHEST = 1 << 16;

    private static final double[] COSINES = IntStream.range(0, RAYS)
            .mapToDouble(ray -> Math.cos(ray * RAY_ANGLE))
            .toArray();
    private static final double[] SINES = IntStream.range(0, RAYS)
            .mapToDouble(ray -> Math.sin(ray * RAY_ANGLE))
            .toArray();

    private final List<Line> walls;

    Sightlines(Machinery machinery) {
        walls = Arrays.stream(machinery.map.lines)
                .filter(line -> !machinery.mayOpen(line))
                .toList();
    }

    /** Whether any of a range is in view of a place in map units. */
    boolean shows(Ways.Range range, double x, double y) {
        double[] depths = new double[RAYS];
        Arrays.fill(depths, FURTHEST);
        walls.forEach(wall -> shorten(depths, wall, x, y));
        for (int ray = 0; ray < RAYS; ray++) {
            for (double gone = 0; gone < depths[ray]; gone += range.regions().cell) {
                if (range.regions().isIn(range.reached(), x + gone * COSINES[ray], y + gone * SINES[ray])) {
                    return true;
                }
            }
        }
        return false;
    }

    private static void shorten(double[] depths, Line wall, double x, double y) {
        double x1 = Fixed.toDouble(wall.x1) - x;
        double y1 = Fixed.toDouble(wall.y1) - y;
        double x2 = Fixed.toDouble(wall.x2) - x;
        double y2 = Fixed.toDouble(wall.y2) - y;
        double turn = x1 * y2 - y1 * x2;
        double first = (turn > 0 ? Math.atan2(y1, x1) : Math.atan2(y2, x2)) / RAY_ANGLE;
        double last = (turn > 0 ? Math.atan2(y2, x2) : Math.atan2(y1, x1)) / RAY_ANGLE;
        // A ray through a corner must not slip between the two walls that meet there.
        double slack = 1e-6;
        for (int ray = (int) Math.ceil(first - slack);
                turn != 0 && ray <= last + slack + (last < first ? RAYS : 0);
                ray++) {
            int slot = Math.floorMod(ray, RAYS);
            depths[slot] =
                    Math.min(depths[slot], Math.abs(turn / (COSINES[slot] * (y2 - y1) - SINES[slot] * (x2 - x1))));
        }
    }
}
