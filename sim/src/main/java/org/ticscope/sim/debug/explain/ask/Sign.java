package org.ticscope.sim.debug.explain.ask;

import java.util.function.Predicate;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Topic;

/** What the questions search a run for. */
public final class Sign {
    private Sign() {}

    static Predicate<Event> any(Topic wanted) {
        return event -> event.is(wanted);
    }

    /** An event whose subject is this thinker or sector. */
    public static Predicate<Event> about(int subject, Topic wanted) {
        return event -> event.is(wanted) && event.subject() == subject;
    }

    /** An event directly in a routine that works on this thinker. */
    public static Predicate<Event> by(int thinker, Predicate<Event> wanted) {
        return wanted.and(event -> event.kind() != EventKind.LEAVE
                && event.inside() != null
                && event.inside().subject() == thinker);
    }

    static Predicate<Event> by(int thinker, Topic wanted) {
        return by(thinker, any(wanted));
    }
}
