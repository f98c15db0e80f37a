package org.ticscope.sim.extension.path;

import java.util.List;

/**
 * The corners still to be walked to. Immutable.
 *
 * @param complete whether it leads to the goal, rather than only as near as can be
 * @param searched whether it came from a search, rather than being a straight line
 */
public record Route(List<Spot> corners, Spot goal, boolean complete, boolean searched) {
    public static Route straightTo(Spot goal) {
        return new Route(List.of(goal), goal, true, false);
    }

    public boolean isFinished() {
        return corners.isEmpty();
    }

    /** Whether what is left of it is how a list of corners ends. */
    public boolean isEndOf(List<Spot> whole) {
        return corners.size() <= whole.size()
                && corners.equals(whole.subList(whole.size() - corners.size(), whole.size()));
    }

    /** The route without its next few corners. */
    Route skipping(int count) {
        return new Route(List.copyOf(corners.subList(count, corners.size())), goal, complete, searched);
    }
}
