package org.ticscope.sim.extension.ailist;

import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Targets;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Sets the squad and the patrol path (-1 for none) that a mobj's AI list works with. */
public record SetRole(int mobj, int squad, int path) implements Change {
    @Override
    public void apply(World world) {
        Mobj target = Targets.mobj(world, mobj);
        AiLists.of(world).changeRole(target, role -> role.withSquad(squad).withPath(path));
    }

    @Override
    public String describe(World world) {
        return "Put " + Subject.mobj(mobj).title(world) + " in squad " + squad
                + (path == Role.NONE ? "" : ", on path " + path);
    }
}
