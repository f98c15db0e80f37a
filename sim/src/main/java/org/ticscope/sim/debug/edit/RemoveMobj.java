package org.ticscope.sim.debug.edit;

import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Removes a mobj as P_RemoveMobj does: whoever points at it goes on doing so. */
public record RemoveMobj(int mobj) implements Change {
    @Override
    public void apply(World world) {
        Mobj target = Targets.mobj(world, mobj);
        if (target.isPlayer() && world.players[target.player].mobj == target) {
            throw new BadInputException("a player's body cannot be removed");
        }
        world.mobjs.remove(target);
    }

    @Override
    public String describe(World world) {
        return "Remove " + Subject.mobj(mobj).title(world);
    }
}
