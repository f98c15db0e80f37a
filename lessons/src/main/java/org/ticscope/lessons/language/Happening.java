package org.ticscope.lessons.language;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Event;
import org.ticscope.sim.probe.EventKind;

/**
 * An event with its place in a run.
 *
 * @param inside the routine that it happened in
 */
public record Happening(int tic, Event event, @Nullable Happening inside) {
    public Cursor cursor() {
        return new Cursor(tic, event.step());
    }

    /** The thinker that the innermost routine works on, or 0. */
    public int thinker() {
        if (isRoutine() && event.a() != 0) {
            return event.a();
        }
        return inside == null ? 0 : inside.thinker();
    }

    boolean isRoutine() {
        return event.kind() == EventKind.ENTER || event.kind() == EventKind.LEAVE;
    }

    /** This routine at its end, which has the operands of its beginning. */
    Happening endingAt(int step, boolean outcome) {
        return new Happening(
                tic,
                new Event(
                        step,
                        EventKind.LEAVE,
                        event.topic(),
                        outcome,
                        event.a(),
                        event.b(),
                        event.c(),
                        event.d(),
                        event.e(),
                        event.f()),
                inside);
    }
}
