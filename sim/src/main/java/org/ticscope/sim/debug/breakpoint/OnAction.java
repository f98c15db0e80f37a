package org.ticscope.sim.debug.breakpoint;

import org.ticscope.sim.info.Action;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Routine;

/** A mobj runs an action. A weapon's actions count as its player's. */
public record OnAction(int mobj, Action action) implements Trigger {
    @Override
    public TriggerWatch arm(Game game) {
        return (world, event) ->
                event.is(Routine.ACTION) && Trigger.concerns(event, mobj) && event.get("action") == action.ordinal();
    }

    @Override
    public String describe(World world) {
        return Trigger.who(world, mobj) + " runs " + action.doomName();
    }

    @Override
    public boolean namesSomething() {
        return mobj != ANY;
    }

    @Override
    public boolean needsDetail() {
        return true;
    }
}
