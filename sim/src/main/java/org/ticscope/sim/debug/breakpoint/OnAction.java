package org.ticscope.sim.debug.breakpoint;

import org.ticscope.sim.info.Action;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;

/** A mobj enters a state that runs an action. */
public record OnAction(int mobj, Action action) implements Trigger {
    @Override
    public Tripwire arm() {
        return (world, topic, a, b, c) -> topic == Fact.STATE_ENTERED
                && (mobj == ANY || a == mobj)
                && world.tables.state(c).action() == action;
    }

    @Override
    public String describe(World world) {
        return Trigger.who(world, mobj) + " runs " + action.doomName();
    }

    @Override
    public boolean namesSomething() {
        return mobj != ANY;
    }
}
