package org.ticscope.sim.debug.history;

import java.util.Arrays;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.movement.Intercepts;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Topic;

/** Listens to live play for marks. It only ever appends to its array, so a snapshot shares it. */
final class MarkLog implements Observer {

    private int[] cells = new int[64 * Marks.WIDTH];
    private int size;
    private int tic;
    private int heard;

    @Override
    public boolean marksOnly() {
        return true;
    }

    @Override
    public void beginTic(World world, int number) {
        tic = number;
        heard = 0;
    }

    /** How many facts this tic has reported, which tells how busy it was. */
    int heard() {
        return heard;
    }

    Marks snapshot() {
        return new Marks(cells, size);
    }

    MarkLog before(int firstDropped) {
        var kept = new MarkLog();
        kept.size = snapshot().countBefore(firstDropped);
        kept.cells = Arrays.copyOf(cells, (kept.size + 64) * Marks.WIDTH);
        return kept;
    }

    @Override
    public void on(Event event) {
        heard++;
        Topic topic = event.topic();
        if (topic == Fact.STATE_ENTERED) {
            return;
        }
        if (topic == Fact.WOKE) {
            add(Mark.Kind.WOKE, event, "target");
        } else if (topic == Fact.ATTACKED) {
            add(Mark.Kind.ATTACKED, event, "target");
        } else if (topic == Fact.KILLED) {
            add(Mark.Kind.DIED, event, "source");
        } else if (topic == Fact.RAISED) {
            add(
                    Mobj.isGhostSize(event.get("radius"), event.get("height")) ? Mark.Kind.GHOST : Mark.Kind.RAISED,
                    event,
                    "vile");
        } else if (topic == Fact.TRACE_COLLECTED && event.get("entries") > Intercepts.CAPACITY) {
            add(Mark.Kind.OVERFLOW, event, "entries");
        } else if (topic == Fact.LEVEL_LOADED) {
            add(Mark.Kind.LEVEL, event, "map");
        } else if (!(topic instanceof Fact)) {
            for (int i = 0; i < Mark.NOTABLES.size(); i++) {
                if (Mark.NOTABLES.get(i).topic() == topic) {
                    add(Mark.Kind.NOTABLE, event.subject(), i);
                }
            }
        }
    }

    private void add(Mark.Kind kind, Event event, String other) {
        add(kind, event.subject(), event.get(other));
    }

    private void add(Mark.Kind kind, int mobj, int other) {
        int at = size * Marks.WIDTH;
        if (at == cells.length) {
            cells = Arrays.copyOf(cells, 2 * at);
        }
        cells[at] = tic;
        cells[at + 1] = kind.ordinal();
        cells[at + 2] = mobj;
        cells[at + 3] = other;
        size++;
    }
}
