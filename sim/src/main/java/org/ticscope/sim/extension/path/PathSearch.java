package org.ticscope.sim.extension.path;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.probe.Probe;

/** A* for one mobj, a node at a time. It reads the world, and tells the probe of every node it opens and closes. */
public final class PathSearch {
    /** Walkers wait this long before they repeat a search that failed. */
    public static final int TICS_AFTER_FAILURE = 35;
    /** More nodes than the floor of a large map has. A search gives up after closing this many. */
    private static final int MOST_NODES = 60_000;
    /** Monsters and players further off than this will have moved by the time it gets there. */
    private static final int CROWD_RANGE = Fixed.of(128);

    private static final int CROWD_COST = Fixed.of(192);
    private static final int LONGEST_SHORT_CUT = 12;

    /** Fewer nodes than this are as quickly searched again as remembered. */
    private static final int SMALLEST_DEAD_END = 32;

    private static final int UNKNOWN = -1;

    /** Costs are fixed point in a long, since a route can be longer than the map is wide. */
    private record Node(
            Spot at, long cost, int estimate, @Nullable Node parent, int serial) {}

    /**
     * What a search weighs.
     *
     * @param heuristicWeight what the estimate is multiplied by
     * @param shunned the extra cost of each unit of length on the way to a node
     * @param crowds whether creatures near the start make the way dear
     */
    public record Costs(double heuristicWeight, ToDoubleFunction<Spot> shunned, boolean crowds) {
        private static final Costs USUAL = new Costs(1, node -> 0, true);
    }

    private final Probe probe;
    private final LevelMap map;
    private final MapGraphs atlas;
    private final NavGraph graph;
    private final List<NavGraph.Edge> entrances;
    private final Walkability terrain;
    private final Mobj mobj;
    private final Spot start;
    private final Spot goal;
    private final Costs costs;
    private final PriorityQueue<Node> open;
    private final Map<Spot, Long> cheapest = new HashMap<>();
    private final Set<Spot> closed = new HashSet<>();
    private int opened;
    private Node nearest;
    private boolean found;

    public PathSearch(Level level, Probe probe, MapGraphs atlas, Mobj mobj, Spot goal) {
        this(level, probe, atlas, mobj, Spot.of(mobj), goal, Costs.USUAL);
    }

    public PathSearch(Level level, Probe probe, MapGraphs atlas, Mobj mobj, Spot start, Spot goal, Costs costs) {
        this.costs = costs;
        this.open = new PriorityQueue<>(
                Comparator.<Node>comparingLong(node -> node.cost + (long) (node.estimate * costs.heuristicWeight))
                        .thenComparingInt(Node::estimate)
                        .thenComparingInt(Node::serial));
        this.probe = probe;
        this.map = level.map;
        this.atlas = atlas;
        this.graph = atlas.graph(level.map, mobj.radius);
        this.terrain = new Walkability(level, mobj);
        this.mobj = mobj;
        this.start = start;
        this.goal = goal;
        this.entrances = graph.entrancesFrom(start);
        this.nearest = new Node(start, 0, start.distanceTo(goal), null, 0);
        open.add(nearest);
        cheapest.put(start, 0L);
    }

    /** Searches to the end. With no way to the goal, the route is incomplete and ends as near to it as it can. */
    // Rule PathTopic.SEARCH: A* search
    public Route run() {
        // > shut in where a search has failed? stop at its nearest node @ KNOWN_DEAD_END
        DeadEnd known = begin();
        return finish(known == null ? UNKNOWN : Math.min(nearest.estimate, known.leastDistanceTo(goal)));
    }

    /** The route if it leads all the way. With no use for any other, it searches nothing in a known dead end. */
    public @Nullable Route wholeRoute() {
        if (begin() != null) {
            probe.leave(PathTopic.SEARCH, false);
            return null;
        }
        Route route = finish(UNKNOWN);
        return found ? route : null;
    }

    /** Gives the dead end that keeps it from the goal, if one is known. */
    private @Nullable DeadEnd begin() {
        probe.enter(PathTopic.SEARCH, mobj.id, start.x(), start.y(), goal.x(), goal.y(), mobj.radius);

        DeadEnd known = atlas.deadEnds(map, mobj.radius)
                .filter(deadEnd -> isShutIn(deadEnd) && !reachesGoal(deadEnd))
                .findFirst()
                .orElse(null);
        if (known != null) {
            probe.note(PathTopic.KNOWN_DEAD_END, known.nodes().size());
        }
        return known;
    }

    /** Stopping as near to the goal as is possible gives the same route as closing every node would. */
    private Route finish(int nearestPossible) {
        boolean searching = true;
        // > open the start; then, while any node is open:
        while (searching) {
            searching = step() && nearest.estimate > nearestPossible;
        }
        if (!found && open.isEmpty() && nearest.estimate > nearestPossible && closed.size() >= SMALLEST_DEAD_END) {
            Set<Spot> nodes = new HashSet<>(closed);
            if (!graph.isNode(start)) {
                nodes.remove(start);
            }
            atlas.remember(DeadEnd.of(map, mobj.radius, graph, nodes));
        }
        // > walk back to the start, cutting corners
        Route route = route();
        route.corners().forEach(corner -> probe.note(PathTopic.ROUTE_CORNER, corner.x(), corner.y()));
        probe.leave(PathTopic.SEARCH, found);
        return route;
    }

    /** The ways out are tried as the level stands now, so nothing need tell a dead end that a door has opened. */
    private boolean isShutIn(DeadEnd deadEnd) {
        return entrances.stream().anyMatch(edge -> deadEnd.nodes().contains(edge.to()))
                && entrances.stream().allMatch(edge -> deadEnd.nodes().contains(edge.to()) || isBarred(start, edge))
                && deadEnd.waysOut().stream().allMatch(way -> isBarred(way.from(), way.edge()));
    }

    private boolean isBarred(Spot from, NavGraph.Edge edge) {
        return terrain.surcharge(edge.footings()) == Walkability.IMPASSABLE
                || surcharge(new Sweep(from, edge.to(), mobj.radius), solidsAround(from)) == Walkability.IMPASSABLE;
    }

    private boolean reachesGoal(DeadEnd deadEnd) {
        return isBesideGoal(start)
                || graph.nodesAround(goal, mobj.radius + NavGraph.SPACING).stream()
                        .anyMatch(node -> deadEnd.nodes().contains(node) && isBesideGoal(node));
    }

    /** Closes the most promising open node and opens its neighbours. False once the search is over. */
    public boolean step() {
        // >   close the one with least cost + estimate
        Node node = found || closed.size() >= MOST_NODES ? null : open.poll();
        while (node != null && !closed.add(node.at)) {
            node = open.poll();
        }
        if (node == null) {
            return false;
        }
        probe.note(
                PathTopic.NODE_CLOSED,
                node.at.x(),
                node.at.y(),
                reported(node.cost),
                node.estimate,
                cheapest.size() - closed.size());
        // >   beside the goal? stop
        found = isBesideGoal(node.at);
        if (found || node.estimate < nearest.estimate) {
            nearest = node;
        }
        if (!found) {
            // >   open each neighbour this reaches more cheaply
            expand(node);
        }
        return !found;
    }

    /** A wide monster cannot stand where a player can, so it is enough to come close with nothing in between. */
    private boolean isBesideGoal(Spot place) {
        return place.distanceTo(goal) <= mobj.radius + NavGraph.SPACING && terrain.isNothingBetween(place, goal);
    }

    private void expand(Node node) {
        List<Mobj> solids = solidsAround(node.at);
        for (NavGraph.Edge edge : node.parent == null ? entrances : graph.edgesFrom(node.at)) {
            if (closed.contains(edge.to())) {
                continue;
            }
            int ground = terrain.surcharge(edge.footings());
            int things = surcharge(new Sweep(node.at, edge.to(), mobj.radius), solids);
            long cost = node.cost
                    + edge.length()
                    + ground
                    + things
                    + (int) (edge.length() * costs.shunned.applyAsDouble(edge.to()));
            if (ground != Walkability.IMPASSABLE
                    && things != Walkability.IMPASSABLE
                    && cost < cheapest.getOrDefault(edge.to(), Long.MAX_VALUE)) {
                var next = new Node(edge.to(), cost, edge.to().distanceTo(goal), node, ++opened);
                cheapest.put(next.at, cost);
                open.add(next);
                probe.note(
                        PathTopic.NODE_OPENED,
                        next.at.x(),
                        next.at.y(),
                        reported(cost),
                        next.estimate,
                        node.at.x(),
                        node.at.y());
            }
        }
    }

    private List<Mobj> solidsAround(Spot place) {
        return terrain.solidsTouching(new Sweep(place, place, mobj.radius + 3 * NavGraph.SPACING));
    }

    /** Scenery blocks the way, and a creature close by makes it dear. Whatever stands at the goal does neither. */
    private int surcharge(Sweep sweep, List<Mobj> solids) {
        int cost = 0;
        for (Mobj solid : solids) {
            if (!sweep.touches(solid) || Spot.of(solid).equals(goal)) {
                continue;
            }
            if (Walkability.isScenery(solid)) {
                return Walkability.IMPASSABLE;
            }
            if (costs.crowds && start.distanceTo(Spot.of(solid)) < CROWD_RANGE) {
                cost = CROWD_COST;
            }
        }
        return cost;
    }

    public Set<Spot> closedNodes() {
        return Collections.unmodifiableSet(closed);
    }

    public List<Spot> openNodes() {
        return open.stream()
                .map(Node::at)
                .filter(node -> !closed.contains(node))
                .distinct()
                .toList();
    }

    /** The way from the start to the nearest node so far, and on to the goal if it can stand there. */
    public List<Spot> nodes() {
        List<Spot> nodes = new ArrayList<>();
        for (Node node = nearest; node != null; node = node.parent) {
            nodes.add(node.at);
        }
        Collections.reverse(nodes);
        if (found && terrain.isWalkable(nearest.at, goal)) {
            nodes.add(goal);
        }
        return nodes;
    }

    /** The same with the grid's needless corners cut. */
    public Route route() {
        List<Spot> nodes = nodes();
        List<Spot> corners = new ArrayList<>();
        for (int from = 0; from < nodes.size() - 1; ) {
            int to = from + 1;
            while (to + 1 < nodes.size()
                    && to - from < LONGEST_SHORT_CUT
                    && isShortCut(nodes.get(from), nodes.get(to + 1))) {
                to++;
            }
            corners.add(nodes.get(to));
            from = to;
        }
        return new Route(List.copyOf(corners), goal, found, true);
    }

    private boolean isShortCut(Spot from, Spot to) {
        var sweep = new Sweep(from, to, mobj.radius + NavGraph.MARGIN);
        return terrain.isOpen(sweep) && surcharge(sweep, terrain.solidsTouching(sweep)) == 0;
    }

    private static int reported(long cost) {
        return (int) Math.min(cost, Integer.MAX_VALUE);
    }
}
