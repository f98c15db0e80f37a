import java.util.*;
import org.ticscope.mind.*;

/** Assignment 2. As it stands its "route" is the straight line, so the first wall stops it. */
public class Pathfinder implements Mind {
    private Deque<Point> route;

    @Override
    public void think(Self me) {
        if (route == null) {
            me.pace("run");
            route = new ArrayDeque<>(search(me, me.position(), me.thing("goal").position()));
        }
        follow(me);
    }

    private List<Point> search(Self me, Point from, Point to) {
        // TODO: A* from me.gridNode(from) to me.gridNode(to), through me.gridNeighbours(node).
        // TODO: smooth the route, charge for barrels, spread the work over tics, and search again when things change.
        return List.of(to);
    }

    private void follow(Self me) {
        if (!route.isEmpty() && me.distanceTo(route.peek()) < 0.01) {
            route.remove();
        }
        if (!route.isEmpty()) {
            me.stepToward(route.peek());
        }
    }
}
