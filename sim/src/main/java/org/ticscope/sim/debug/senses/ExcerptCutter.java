package org.ticscope.sim.debug.senses;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Listener;

/** Cuts the calls that are wanted out of a tic's events. The others cost next to nothing. */
public final class ExcerptCutter implements Listener {

    private final int tic;
    private final Predicate<Event> wanted;
    private final List<Call> calls = new ArrayList<>();
    private @Nullable Call open;

    private static final class Call {
        final Event start;
        final @Nullable Call outer;
        final List<Event> events = new ArrayList<>();

        @Nullable
        Event end;

        Call(Event start, @Nullable Call outer) {
            this.start = start;
            this.outer = outer;
        }
    }

    public ExcerptCutter(int tic, Predicate<Event> wanted) {
        this.tic = tic;
        this.wanted = wanted;
    }

    @Override
    public void on(Event event) {
        Call call = open;
        if (event.kind() == EventKind.ENTER) {
            if (wanted.test(event)) {
                open = new Call(event.keep(), call);
                calls.add(open);
            }
        } else if (call != null && event.depth() == call.start.depth()) {
            call.end = event.keep();
            open = call.outer;
        } else if (call != null && event.kind() != EventKind.LEAVE && event.depth() == call.start.depth() + 1) {
            call.events.add(event.keep());
        }
    }

    /** The calls so far, in the order in which they began. */
    public List<Excerpt> excerpts() {
        return calls.stream()
                .map(call -> new Excerpt(
                        tic,
                        call.start,
                        List.copyOf(call.events),
                        call.end != null,
                        call.end != null && call.end.outcome()))
                .toList();
    }
}
