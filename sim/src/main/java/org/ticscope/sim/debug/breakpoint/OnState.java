package org.ticscope.sim.debug.breakpoint;

import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;

/** A mobj enters a state. */
public record OnState(int mobj, int state) implements Trigger {
    @Override
    public TriggerWatch arm(Game game) {
        return (world, event) ->
                event.is(Fact.STATE_ENTERED) && event.get("to") == state && Trigger.concerns(event, mobj);
    }

    @Override
    public String describe(World world) {
        return Trigger.who(world, mobj) + " enters " + world.tables.state(state).name();
    }

    @Override
    public boolean namesSomething() {
        return mobj != ANY;
    }
}
