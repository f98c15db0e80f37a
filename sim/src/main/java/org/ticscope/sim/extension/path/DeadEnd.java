package org.ticscope.sim.extension.path;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.ticscope.sim.map.LevelMap;

/**
 * All the nodes that a failed search could reach, and the edges that lead out from them. While every one of those is
 * still impassable, no search that starts inside can leave. Immutable.
 */
record DeadEnd(LevelMap map, int radius, Set<Spot> nodes, List<WayOut> waysOut) {
    /** An edge that walls allow, but that a height or a piece of scenery barred. */
    record WayOut(Spot from, NavGraph.Edge edge) {}

    static DeadEnd of(LevelMap map, int radius, NavGraph graph, Set<Spot> nodes) {
        List<WayOut> waysOut = new ArrayList<>();
        for (Spot node : nodes) {
            for (NavGraph.Edge edge : graph.edgesFrom(node)) {
                if (!nodes.contains(edge.to())) {
                    waysOut.add(new WayOut(node, edge));
                }
            }
        }
        return new DeadEnd(map, radius, Set.copyOf(nodes), List.copyOf(waysOut));
    }

    int leastDistanceTo(Spot place) {
        return nodes.stream().mapToInt(place::distanceTo).min().orElse(Integer.MAX_VALUE);
    }
}
