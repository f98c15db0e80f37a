package org.ticscope.sim.debug.explain.ask;

import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Topic;

/** What a search of a run is looking for. */
@FunctionalInterface
interface Sign {
    /**
     * Whether this is the event.
     *
     * @param routine the operands of the routine that the event is in, all 0 at the top level
     */
    boolean matches(EventKind kind, Topic topic, boolean outcome, int a, int b, int[] routine);

    /** An event whose first operand is this thinker. */
    static Sign about(int thinker, Topic wanted) {
        return (kind, topic, outcome, a, b, routine) -> topic == wanted && a == thinker;
    }

    /** An event in a routine that works on this thinker. */
    static Sign by(int thinker, Topic wanted) {
        return (kind, topic, outcome, a, b, routine) -> topic == wanted && routine[0] == thinker;
    }

    static Sign any(Topic wanted) {
        return (kind, topic, outcome, a, b, routine) -> topic == wanted;
    }

    default Sign or(Sign other) {
        return (kind, topic, outcome, a, b, routine) ->
                matches(kind, topic, outcome, a, b, routine) || other.matches(kind, topic, outcome, a, b, routine);
    }
}
