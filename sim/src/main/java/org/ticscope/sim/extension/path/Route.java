package org.ticscope.sim.extension.path;

import java.util.List;

/**
 * The corners still to be walked to. Immutable.
 *
 * @param complete whether it leads to the goal, rather than only as near as can be
 */
public record Route(List<Point> corners, Point goal, boolean complete) {
    public static Route straightTo(Point goal) {
        return new Route(List.of(goal), goal, true);
    }

    public boolean isFinished() {
        return corners.isEmpty();
    }

    Route afterFirstCorner() {
        return new Route(List.copyOf(corners.subList(1, corners.size())), goal, complete);
    }
}
