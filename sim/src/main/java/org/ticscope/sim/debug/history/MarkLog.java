package org.ticscope.sim.debug.history;

import java.util.Arrays;
import org.ticscope.sim.extension.ailist.ListTopic;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Topic;

/** Listens to live play for marks. It only ever appends to its array, so a snapshot shares it. */
final class MarkLog implements Observer {
    /** MAXINTERCEPTS. */
    private static final int INTERCEPTS = 128;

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
    public void on(EventKind kind, Topic topic, boolean outcome, int a, int b, int c, int d, int e, int f) {
        heard++;
        if (topic == Fact.STATE_ENTERED) {
            return;
        }
        if (topic == Fact.WOKE) {
            add(Mark.Kind.WOKE, a, b);
        } else if (topic == Fact.ATTACKED) {
            add(Mark.Kind.ATTACKED, a, b);
        } else if (topic == Fact.KILLED) {
            add(Mark.Kind.DIED, a, b);
        } else if (topic == Fact.RAISED) {
            add(d == 0 && e == 0 ? Mark.Kind.GHOST : Mark.Kind.RAISED, a, b);
        } else if (topic == Fact.TRACE_COLLECTED && b > INTERCEPTS) {
            add(Mark.Kind.OVERFLOW, a, b);
        } else if (topic == Fact.LEVEL_LOADED) {
            add(Mark.Kind.LEVEL, a, b);
        } else if (topic == ListTopic.SOFT_LOCK) {
            add(Mark.Kind.SOFT_LOCK, a, b);
        } else if (topic == ListTopic.MESSAGE) {
            add(Mark.Kind.MESSAGE, a, b);
        }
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
