package org.ticscope.sim.debug.senses;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Listener;
import org.ticscope.sim.probe.Topic;

/** Cuts the calls that are wanted out of a tic's events. The others cost next to nothing. */
public final class Clipper implements Listener {
    /** Decides on entering a routine. */
    @FunctionalInterface
    public interface Choice {
        boolean keeps(Topic routine, int mobj);
    }

    private final int tic;
    private final Choice choice;
    private final List<Call> calls = new ArrayList<>();
    private @Nullable Call open;
    private int depth;
    private int step = -1;

    private static final class Call {
        final Event start;
        final int depth;
        final @Nullable Call outer;
        final List<Event> events = new ArrayList<>();
        boolean finished;
        boolean outcome;

        Call(Event start, int depth, @Nullable Call outer) {
            this.start = start;
            this.depth = depth;
            this.outer = outer;
        }
    }

    public Clipper(int tic, Choice choice) {
        this.tic = tic;
        this.choice = choice;
    }

    @Override
    public void on(EventKind kind, Topic topic, boolean outcome, int a, int b, int c, int d, int e, int f) {
        step++;
        boolean wanted = kind == EventKind.ENTER ? choice.keeps(topic, a) : open != null && open.depth == depth;
        depth += kind == EventKind.ENTER ? 1 : kind == EventKind.LEAVE ? -1 : 0;
        if (wanted) {
            keep(new Event(step, kind, topic, outcome, a, b, c, d, e, f));
        }
    }

    private void keep(Event event) {
        Call call = open;
        if (call == null || event.kind() == EventKind.ENTER) {
            open = new Call(event, depth, call);
            calls.add(open);
        } else if (event.kind() == EventKind.LEAVE) {
            call.finished = true;
            call.outcome = event.outcome();
            open = call.outer;
        } else {
            call.events.add(event);
        }
    }

    /** The calls so far, in the order in which they began. */
    public List<Excerpt> excerpts() {
        return calls.stream()
                .map(call -> new Excerpt(tic, call.start, List.copyOf(call.events), call.finished, call.outcome))
                .toList();
    }
}
