package org.ticscope.sim.debug.history;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Topic;

/** Copies the world at one event of a replayed tic, and abandons the replay there. */
final class Glimpse implements Observer {
    /** Unwinds the replay, whose world is then thrown away. */
    static final class Reached extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Reached() {
            super(null, null, false, false);
        }
    }

    private int eventsToSkip;
    private @Nullable World running;

    Glimpse(int step) {
        eventsToSkip = step;
    }

    @Override
    public void beginTic(World world, int tic) {
        running = world;
    }

    @Override
    public void on(EventKind kind, Topic topic, boolean outcome, int a, int b, int c, int d, int e, int f) {
        if (eventsToSkip-- == 0) {
            throw new Reached();
        }
    }

    World world() {
        return Objects.requireNonNull(running).copy();
    }
}
