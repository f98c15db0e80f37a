package org.ticscope.sim.extension.flags;

import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Targets;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.World;

/** Switches one of Heretic's or Hexen's flags on one mobj. */
public record SetMobjFlag(int mobj, RavenFlag flag, boolean on) implements Change {
    @Override
    public void apply(World world) {
        RavenFlags.of(world).set(world, Targets.mobj(world, mobj), flag, on);
    }

    @Override
    public String describe(World world) {
        return Subject.mobj(mobj).title(world) + ": " + flag.sourceName() + (on ? " on" : " off");
    }
}
