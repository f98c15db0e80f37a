package org.ticscope.sim.debug.breakpoint;

import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;

/** A shot, aim, use or slide collects more intercepts than this. Doom's array holds 128. */
public record OnLongTrace(int entries) implements Trigger {
    @Override
    public TriggerWatch arm(Game game) {
        return (world, event) -> event.is(Fact.TRACE_COLLECTED) && event.get("entries") > entries;
    }

    @Override
    public String describe(World world) {
        return "A trace collects more than " + entries + " intercepts";
    }

    @Override
    public boolean namesSomething() {
        return false;
    }
}
