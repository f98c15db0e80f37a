package org.ticscope.sim.debug.history;

import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Listener;

/** A listener to a replay, which is also shown the world that is being run. It must not change that world. */
public interface Observer extends Listener {
    Observer DEAF = new Observer() {
        @Override
        public boolean marksOnly() {
            return true;
        }

        @Override
        public void on(Event event) {}
    };

    /** True to hear only the facts that are marks, which is much quicker. */
    default boolean marksOnly() {
        return false;
    }

    /** Starts to listen to a world whose next tic is about to run. */
    default void attachTo(World world, int firstStep) {
        if (marksOnly()) {
            world.probe.listenForMarks(this);
        } else {
            world.probe.listen(this, firstStep);
        }
        beginTic(world, world.tic + 1);
    }

    /** A tic is about to run. Tic 1 begins before its level has been filled. */
    default void beginTic(World world, int tic) {}

    /** The thinker list's loop has reached a thinker, and the edits that come before its turn have been made. */
    default void beginTurn(int thinker) {}

    /** A tic and its edits are over. False ends the replay. */
    default boolean endTic(World world, int tic) {
        return true;
    }
}
