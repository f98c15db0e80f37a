package org.ticscope.sim.debug.breakpoint;

import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;

/** One trigger's watch over one running world. */
@FunctionalInterface
public interface TriggerWatch {
    /** Whether this event is the one.  */
    boolean trips(World world, Event event);

    /** A tic is about to run on a world whose level is loaded. */
    default void beginTic(World world) {}

    /** Whether it happened after the tic's last event. */
    default boolean tripsAtEnd(World world) {
        return false;
    }

    /** What went wrong, if that is why it has just tripped, or "". */
    default String problem() {
        return "";
    }
}
