package org.ticscope.app.features.lists;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.path.PathTopic;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Listener;

/** The events of one path search, from which its state after any number of nodes can be drawn. */
final class SearchLog implements Listener {
    /** A node as it was opened or closed. One that is closed has no {@code from}. */
    record Entry(Spot at, int cost, int estimate, @Nullable Spot from) {}

    final List<Entry> entries = new ArrayList<>();
    final List<Spot> route = new ArrayList<>();
    Spot start = new Spot(0, 0);
    Spot goal = start;
    int closedCount;
    boolean found;

    @Override
    public void on(Event event) {
        if (event.is(PathTopic.SEARCH)) {
            start = placeOf(event);
            goal = new Spot(event.get("goalX"), event.get("goalY"));
        } else if (event.ends(PathTopic.SEARCH)) {
            found = event.outcome();
        } else if (event.is(PathTopic.NODE_CLOSED)) {
            entries.add(new Entry(placeOf(event), event.get("cost"), event.get("estimate"), null));
            closedCount++;
        } else if (event.is(PathTopic.NODE_OPENED)) {
            entries.add(new Entry(
                    placeOf(event),
                    event.get("cost"),
                    event.get("estimate"),
                    new Spot(event.get("fromX"), event.get("fromY"))));
        } else if (event.is(PathTopic.ROUTE_CORNER)) {
            route.add(placeOf(event));
        }
    }

    private static Spot placeOf(Event event) {
        return new Spot(event.get("x"), event.get("y"));
    }
}
