package org.ticscope.sim.extension.path;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.GridNode;
import org.ticscope.mind.Neighbour;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;

/** The grid as one mobj can walk it now. Scenery blocks a move, and creatures do not. It only reads the world. */
public final class GridWays {
    public static final int SPACING = Fixed.whole(NavGraph.SPACING);

    private final NavGraph graph;
    private final Walkability terrain;
    private final Mobj mobj;

    private record Reached(Spot node, double walk, int serial) {}

    public GridWays(Level level, MapGraphs atlas, Mobj mobj) {
        this.graph = atlas.graph(level.map, mobj.radius);
        this.terrain = new Walkability(level, mobj);
        this.mobj = mobj;
    }

    /** Which column or row of squares a coordinate is in. */
    public static int squareOf(int coordinate) {
        return (int) NavGraph.squareOf(coordinate);
    }

    /** Whether the square that a place is in has a node. */
    public boolean hasNodeBy(Spot place) {
        return graph.nodeBy(place) != null;
    }

    public @Nullable Spot nearestNode(Spot place) {
        boolean fits = terrain.isWalkable(place, place);
        return graph.nodesAround(place, mobj.radius + NavGraph.SPACING).stream()
                .sorted(Comparator.comparingInt(place::distanceTo))
                .filter(node -> (fits ? terrain.isWalkable(place, node) : terrain.isNothingBetween(place, node))
                        && terrain.canStand(node)
                        && terrain.firstObstacle(node, node) == null)
                .findFirst()
                .orElse(null);
    }

    /** From a place that is not a node, these are its ways on to the grid. */
    public List<Neighbour> neighbours(Spot place) {
        List<Mobj> scenery = terrain.solidsTouching(new Sweep(place, place, mobj.radius + 3 * NavGraph.SPACING));
        scenery.removeIf(solid -> !Walkability.isScenery(solid));
        List<Neighbour> found = new ArrayList<>();
        for (NavGraph.Edge edge : graph.isNode(place) ? graph.edgesFrom(place) : graph.entrancesFrom(place)) {
            int toll = terrain.surcharge(edge.footings());
            if (toll != Walkability.IMPASSABLE
                    && (scenery.isEmpty()
                            || scenery.stream().noneMatch(new Sweep(place, edge.to(), mobj.radius)::touches))) {
                found.add(new Neighbour(edge.to().point(), Fixed.toDouble(edge.length() + toll)));
            }
        }
        return found;
    }

    /** The nodes of {@link #within}, each with its neighbours. */
    public List<GridNode> around(Spot place, double walk) {
        return within(place, walk).keySet().stream()
                .map(node -> new GridNode(node.point(), neighbours(node)))
                .toList();
    }

    /** Dijkstra's search from the node nearest a place: each node within a walk and the walk to it, nearest first. */
    public Map<Spot, Double> within(Spot place, double walk) {
        Map<Spot, Double> closed = new LinkedHashMap<>();
        Spot first = nearestNode(place);
        if (first == null) {
            return closed;
        }
        Map<Spot, Double> cheapest = new HashMap<>();
        var open = new PriorityQueue<>(Comparator.comparingDouble(Reached::walk).thenComparingInt(Reached::serial));
        open.add(new Reached(first, 0, 0));
        int opened = 0;
        while (!open.isEmpty()) {
            Reached here = open.remove();
            if (closed.putIfAbsent(here.node, here.walk) != null) {
                continue;
            }
            for (Neighbour next : neighbours(here.node)) {
                Spot node = Spot.of(next.place());
                double further = here.walk + next.cost();
                if (further <= walk && further < cheapest.getOrDefault(node, Double.MAX_VALUE)) {
                    cheapest.put(node, further);
                    open.add(new Reached(node, further, ++opened));
                }
            }
        }
        return closed;
    }
}
