package org.ticscope.sim.debug.words;

import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.probe.Event;

/** An event with its place in a run. */
public record TimedEvent(int tic, Event event) {
    public Cursor cursor() {
        return new Cursor(tic, event.step());
    }

    @Override
    public String toString() {
        return Topics.nameOf(event.topic()) + " at tic " + tic;
    }
}
