package org.ticscope.sim.extension.mind;

import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Targets;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Gives a monster one of the world's minds, or hands it back to Doom's AI if the name is "". */
public record GiveMind(int mobj, String mind) implements Change {
    @Override
    public void apply(World world) {
        Mobj target = Targets.mobj(world, mobj);
        if (mind.isEmpty()) {
            Minds.of(world).release(target);
        } else {
            Minds.of(world).give(world, target, mind);
        }
    }

    @Override
    public String describe(World world) {
        String who = Subject.mobj(mobj).title(world);
        return mind.isEmpty() ? "Hand " + who + " back to Doom's AI" : "Give " + mind + " to " + who;
    }
}
