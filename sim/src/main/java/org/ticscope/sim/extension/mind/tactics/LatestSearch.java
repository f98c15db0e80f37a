package org.ticscope.sim.extension.mind.tactics;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Point;
import org.ticscope.mind.Portal;
import org.ticscope.mind.RoutePlan;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.extension.path.MeshSearch;

/**
 * The last search that a monster's mind asked for. On the mesh, nodes are the middles of portals.
 *
 * @param corridor the portals of a route on the mesh
 */
public record LatestSearch(
        boolean onMesh,
        int tic,
        Point goal,
        List<Point> closed,
        List<Point> open,
        List<Portal> corridor,
        RoutePlan plan) {
    private static final LatestSearch NONE = new LatestSearch(
            false, 0, Point.ZERO, List.of(), List.of(), List.of(), new RoutePlan(false, List.of(), 0, 0));

    public static LatestSearch onMesh(int tic, MeshSearch search, Point goal, boolean smoothed) {
        return new LatestSearch(
                true,
                tic,
                goal,
                search.closed().stream().map(MeshSearch::middleOf).toList(),
                search.frontier().stream().map(MeshSearch::middleOf).toList(),
                search.corridor(),
                search.plan(smoothed));
    }

    public static @Nullable LatestSearch of(Seat seat) {
        LatestSearch search = seat.slots.get(LatestSearch.class, NONE);
        return search == NONE ? null : search;
    }
}
