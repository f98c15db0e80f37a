package org.ticscope.sim.probe;

import org.jspecify.annotations.Nullable;

/** Numbers reports, nests them, and hands each to a listener. It allocates only on reaching a new depth. */
public final class EventFeed {
    private final Listener listener;
    private Event next = new Event(null);
    private int step;
    private @Nullable Detail attached;

    public EventFeed(Listener listener, int firstStep) {
        this.listener = listener;
        this.step = firstStep;
    }

    /** For the next report only. */
    public void attach(@Nullable Detail detail) {
        attached = detail;
    }

    public void report(EventKind kind, Topic topic, boolean outcome, int a, int b, int c, int d, int e, int f) {
        Event event = next;
        Event routine = event.inside();
        if (kind == EventKind.LEAVE && routine != null) {
            event = routine;
        } else {
            event.setOperands(a, b, c, d, e, f);
            event.detail = attached;
            attached = null;
        }
        next = kind == EventKind.ENTER ? event.deeper() : event;
        listener.on(event.become(step++, kind, topic, outcome));
    }
}
