package org.ticscope.sim.extension.path;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.MeshPolygon;
import org.ticscope.mind.Point;
import org.ticscope.mind.Portal;
import org.ticscope.mind.RoutePlan;

/** A* on the mesh. Its nodes are the middles of portals, so its route is a good one but not always the shortest. */
public final class MeshSearch {
    /** Having come by a portal into a polygon, or with no portal having started there or reached the goal. */
    private record Node(
            int polygon,
            @Nullable Portal portal,
            Point at,
            double cost,
            @Nullable Node parent,
            int serial) {}

    private final MeshWays mesh;
    private final Point start;
    private final List<Portal> closed = new ArrayList<>();
    private final List<Portal> frontier = new ArrayList<>();
    private final List<Portal> corridor = new ArrayList<>();
    private Point entry;
    private Point end;
    private boolean found;

    /** Searches at once. */
    public MeshSearch(MeshWays mesh, Point start, Point goal, double heuristicWeight) {
        this.mesh = mesh;
        this.start = start;
        this.entry = start;
        this.end = start;
        MeshPolygon first = mesh.polygonAt(start);
        if (first == null) {
            return;
        }
        entry = NavMesh.nearestIn(first, start);
        MeshPolygon last = mesh.polygonAt(goal);
        Point aim = last == null ? goal : NavMesh.nearestIn(last, goal);
        Node best = search(first.id(), last == null ? -1 : last.id(), aim, heuristicWeight);
        end = NavMesh.nearestIn(mesh.polygon(best.polygon), aim);
        for (Node node = best; node != null; node = node.parent) {
            if (node.portal != null) {
                corridor.add(node.portal);
            }
        }
        Collections.reverse(corridor);
    }

    /** The node in the last polygon, or failing that the nearest to the goal. */
    private Node search(int first, int last, Point goal, double weight) {
        var open = new PriorityQueue<>(Comparator.<Node>comparingDouble(node ->
                        node.cost + (node.polygon == last ? Math.max(1, weight) : weight) * node.at.distanceTo(goal))
                .thenComparingInt(Node::serial));
        Set<Portal> done = new HashSet<>();
        var nearest = new Node(first, null, entry, 0, null, 0);
        open.add(nearest);
        int opened = 0;
        while (!found && !open.isEmpty()) {
            Node node = open.remove();
            if (node.portal != null) {
                if (!done.add(node.portal)) {
                    continue;
                }
                closed.add(node.portal);
            }
            found = node.polygon == last;
            if (found || node.at.distanceTo(goal) < nearest.at.distanceTo(goal)) {
                nearest = node;
            }
            for (Portal portal :
                    found ? List.<Portal>of() : mesh.polygon(node.polygon).portals()) {
                if (!done.contains(portal) && (node.parent == null || portal.to() != node.parent.polygon)) {
                    Point at = middleOf(portal);
                    open.add(new Node(
                            portal.to(),
                            portal,
                            at,
                            node.cost + node.at.distanceTo(at) + portal.toll(),
                            node,
                            ++opened));
                }
            }
        }
        open.stream()
                .map(Node::portal)
                .filter(Objects::nonNull)
                .filter(done::add)
                .forEach(frontier::add);
        return nearest;
    }

    public static Point middleOf(Portal portal) {
        return portal.left().plus(portal.right()).times(0.5);
    }

    public List<Portal> closed() {
        return closed;
    }

    public List<Portal> frontier() {
        return frontier;
    }

    /** The portals of the route, in order. */
    public List<Portal> corridor() {
        return corridor;
    }

    public RoutePlan plan(boolean smoothed) {
        List<Point> points = Stream.concat(
                        Stream.of(start),
                        smoothed
                                ? Funnel.through(entry, corridor, end).stream()
                                : Stream.of(
                                                Stream.of(entry),
                                                corridor.stream().map(MeshSearch::middleOf),
                                                Stream.of(end))
                                        .flatMap(part -> part))
                .distinct()
                .toList();
        return new RoutePlan(found, points, Segments.length(points), closed.size());
    }
}
