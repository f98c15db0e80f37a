import java.util.*;
import org.ticscope.mind.*;

/** A* on the grid, a slice in each tic, with dearer ground near barrels and a smoothed route. */
public class Pathfinder implements Mind {
    private static final int NODES_PER_TIC = 50;
    private static final double DANGER_RADIUS = 128;
    private static final double DANGER_FACTOR = 5;

    /** Of two with the same total, the one that has come further is taken first. */
    private record Entry(double total, double cost, Point node) {}

    private final PriorityQueue<Entry> frontier =
            new PriorityQueue<>(Comparator.comparingDouble(Entry::total).thenComparingDouble(entry -> -entry.cost()));
    private final Map<Point, Double> costs = new HashMap<>();
    private final Map<Point, Point> cameFrom = new HashMap<>();
    private final Set<Point> closed = new HashSet<>();
    private final List<Point> barrels = new ArrayList<>();
    private Thing candle;
    private Point goal;
    private Point goalNode;
    /** Null until the search has found one. */
    private Deque<Point> route;

    @Override
    public void think(Self me) {
        if (candle == null) {
            lookRound(me);
        }
        if (!candle.position().equals(goal)) {
            begin(me);
        }
        if (route != null) {
            follow(me);
        } else if (frontier.isEmpty()) {
            me.watch("route", "impossible");
        } else {
            search(me);
        }
    }

    private void lookRound(Self me) {
        me.pace("run");
        candle = me.thing("goal");
        for (Thing thing : me.thingsNear(4096)) {
            if (thing.kind().equals("barrel")) {
                barrels.add(thing.position());
            }
        }
    }

    private void begin(Self me) {
        goal = candle.position();
        goalNode = me.gridNode(goal);
        route = null;
        frontier.clear();
        costs.clear();
        cameFrom.clear();
        closed.clear();
        open(me.gridNode(me.position()), 0);
    }

    private void open(Point node, double cost) {
        costs.put(node, cost);
        frontier.add(new Entry(cost + estimate(node), cost, node));
    }

    /** The length of the best route in eight directions if nothing were in the way, so it is never too high. */
    private double estimate(Point node) {
        double east = Math.abs(node.x() - goalNode.x());
        double north = Math.abs(node.y() - goalNode.y());
        return Math.max(east, north) + (Math.sqrt(2) - 1) * Math.min(east, north);
    }

    private void search(Self me) {
        for (int i = 0; i < NODES_PER_TIC && !frontier.isEmpty(); i++) {
            Point node = frontier.remove().node();
            if (node.equals(goalNode)) {
                route = smoothed(me, nodesTo(node));
                return;
            }
            if (closed.add(node)) {
                expand(me, node);
            }
        }
    }

    private void expand(Self me, Point node) {
        for (Neighbour next : me.gridNeighbours(node)) {
            double cost = costs.get(node) + next.cost() * factorAt(next.place());
            if (!closed.contains(next.place()) && cost < costs.getOrDefault(next.place(), Double.MAX_VALUE)) {
                cameFrom.put(next.place(), node);
                open(next.place(), cost);
            }
        }
    }

    private double factorAt(Point place) {
        return barrels.stream().anyMatch(barrel -> barrel.distanceTo(place) < DANGER_RADIUS) ? DANGER_FACTOR : 1;
    }

    private List<Point> nodesTo(Point end) {
        List<Point> nodes = new ArrayList<>(List.of(goal));
        for (Point node = end; node != null; node = cameFrom.get(node)) {
            nodes.add(node);
        }
        Collections.reverse(nodes);
        return nodes;
    }

    /** Keeps a node only if the one after it cannot be walked to straight, on cheap ground, from the last that was kept. */
    private Deque<Point> smoothed(Self me, List<Point> nodes) {
        Deque<Point> corners = new ArrayDeque<>();
        Point from = me.position();
        for (int i = 0; i + 1 < nodes.size(); i++) {
            if (!isCheap(from, nodes.get(i + 1)) || !me.canWalk(from, nodes.get(i + 1))) {
                from = nodes.get(i);
                corners.add(from);
            }
        }
        corners.add(goal);
        return corners;
    }

    private boolean isCheap(Point from, Point to) {
        for (double along = 0; along < from.distanceTo(to); along += 16) {
            if (factorAt(from.plus(to.minus(from).withLength(along))) > 1) {
                return false;
            }
        }
        return true;
    }

    private void follow(Self me) {
        if (!route.isEmpty() && me.distanceTo(route.peek()) < 0.01) {
            route.remove();
        }
        if (!route.isEmpty() && !me.stepToward(route.peek()).ok()) {
            begin(me);
        }
    }
}
