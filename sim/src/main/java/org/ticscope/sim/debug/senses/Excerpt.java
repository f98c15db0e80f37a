package org.ticscope.sim.debug.senses;

import java.util.List;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Topic;

/**
 * One call of a routine, with the events directly in it.
 *
 * @param tic the tic it ran in, or {@link #WHAT_IF}
 * @param finished false if the cursor is still inside it
 */
public record Excerpt(int tic, Event start, List<Event> events, boolean finished, boolean outcome) {
    /** The tic of a call that was only tried on a copy. */
    public static final int WHAT_IF = -1;

    public int mobj() {
        return start.subject();
    }

    public boolean is(Routine routine) {
        return start.topic() == routine;
    }

    public List<Event> about(Topic topic) {
        return events.stream().filter(event -> event.topic() == topic).toList();
    }

    /** Runs something on a world of one's own, and gives its first call of a routine. */
    static Excerpt of(World copy, Routine routine, Runnable action) {
        var clipper = new ExcerptCutter(WHAT_IF, event -> event.is(routine));
        copy.probe.listen(clipper);
        action.run();
        copy.probe.silence();
        return clipper.excerpts().get(0);
    }
}
