package org.ticscope.app.lists;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.path.PathTopic;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Listener;
import org.ticscope.sim.probe.Topic;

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
    public void on(EventKind kind, Topic topic, boolean outcome, int a, int b, int c, int d, int e, int f) {
        if (topic == PathTopic.SEARCH && kind == EventKind.ENTER) {
            start = new Spot(b, c);
            goal = new Spot(d, e);
        } else if (topic == PathTopic.SEARCH) {
            found = outcome;
        } else if (topic == PathTopic.NODE_CLOSED) {
            entries.add(new Entry(new Spot(a, b), c, d, null));
            closedCount++;
        } else if (topic == PathTopic.NODE_OPENED) {
            entries.add(new Entry(new Spot(a, b), c, d, new Spot(e, f)));
        } else if (topic == PathTopic.ROUTE_CORNER) {
            route.add(new Spot(a, b));
        }
    }
}
