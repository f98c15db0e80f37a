import java.util.*;
import org.ticscope.mind.*;

/** A* on the grid, for the scene maze. It closes a few nodes in each tic, so that you can watch its frontier spread. */
public class AStar implements Mind {
    private static final int NODES_PER_TIC = 2;

    /** A node on the frontier. Of two with the same total, the one opened first is taken first. */
    private record Entry(double total, int serial, Point node) {}

    private final PriorityQueue<Entry> frontier =
            new PriorityQueue<>(Comparator.comparingDouble(Entry::total).thenComparingInt(Entry::serial));
    private final Map<Point, Double> costs = new LinkedHashMap<>();
    private final Map<Point, Point> cameFrom = new HashMap<>();
    private final Set<Point> closed = new LinkedHashSet<>();
    private final List<Point> route = new ArrayList<>();
    private Point goal;
    private int opened;

    @Override
    public void think(Self me) {
        if (goal == null) {
            goal = me.gridNode(me.place("goal"));
            open(me.gridNode(me.position()), 0);
        }
        if (route.isEmpty()) {
            search(me);
        } else {
            me.goAlong(route);
        }
    }

    private void search(Self me) {
        for (int i = 0; i < NODES_PER_TIC && route.isEmpty() && !frontier.isEmpty(); i++) {
            close(me, frontier.remove().node());
        }
        List<Point> open =
                costs.keySet().stream().filter(node -> !closed.contains(node)).toList();
        me.shadeCells(List.copyOf(closed), 28, "grey");
        me.shadeCells(open, 28, "cyan");
        me.watch("closed", closed.size());
    }

    private void open(Point node, double cost) {
        costs.put(node, cost);
        frontier.add(new Entry(cost + node.distanceTo(goal), opened++, node));
    }

    private void close(Self me, Point node) {
        if (!closed.add(node)) {
            return; // It was opened twice, and the cheaper entry came out first.
        }
        if (node.equals(goal)) {
            for (Point step = goal; step != null; step = cameFrom.get(step)) {
                route.add(0, step);
            }
            me.note("Found a route that costs " + Math.round(costs.get(goal)));
            return;
        }
        for (Neighbour next : me.gridNeighbours(node)) {
            double cost = costs.get(node) + next.cost();
            if (!closed.contains(next.place()) && cost < costs.getOrDefault(next.place(), Double.MAX_VALUE)) {
                cameFrom.put(next.place(), node);
                open(next.place(), cost);
            }
        }
    }
}
