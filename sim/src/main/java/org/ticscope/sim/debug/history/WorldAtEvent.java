package org.ticscope.sim.debug.history;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;

/** Copies the world at one event of a replayed tic, and abandons the replay there. */
final class WorldAtEvent implements Observer {
    /** Unwinds the replay, whose world is then thrown away. */
    private static final class Reached extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Reached() {
            super(null, null, false, false);
        }
    }

    private final int step;
    private @Nullable World running;

    private WorldAtEvent(int step) {
        this.step = step;
    }

    static World at(Run run, Cursor cursor) {
        var glimpse = new WorldAtEvent(cursor.step());
        try {
            new Walk(run).over(cursor.tic(), cursor.tic(), glimpse).ifPresent(halt -> {
                throw new HaltException(halt);
            });
        } catch (Reached reached) {
            // The world stands at that event.
        }
        return Objects.requireNonNull(glimpse.running).copy();
    }

    @Override
    public void beginTic(World world, int tic) {
        running = world;
    }

    @Override
    public void on(Event event) {
        if (event.step() == step) {
            throw new Reached();
        }
    }
}
