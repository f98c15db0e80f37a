package org.ticscope.sim.debug.edit;

import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.World;

/** Puts a mobj at a place given in fixed point, with no test for what is there, and relinks it. */
public record MoveMobj(int mobj, int x, int y) implements Change {
    @Override
    public void apply(World world) {
        world.mobjs.place(Targets.mobj(world, mobj), x, y);
    }

    @Override
    public String describe(World world) {
        return "Move " + Subject.mobj(mobj).title(world) + " to " + Targets.place(x, y);
    }
}
