package org.ticscope.sim.extension.steering;

import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Targets;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Chooses how a monster moves while it chases. */
public record SetMovement(int mobj, Mode mode) implements Change {
    @Override
    public void apply(World world) {
        Mobj target = Targets.mobj(world, mobj);
        Movement.of(world).set(target, mode);
    }

    @Override
    public String describe(World world) {
        return "Move " + Subject.mobj(mobj).title(world) + " by " + mode.title();
    }
}
