package org.ticscope.sim.extension.ailist;

import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Targets;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Puts a mobj at the start of an AI list, or hands it back to Doom's AI if the list is -1. */
public record GiveList(int mobj, int list) implements Change {
    @Override
    public void apply(World world) {
        Mobj target = Targets.mobj(world, mobj);
        if (list == Role.NONE) {
            AiLists.of(world).release(target);
        } else {
            AiLists lists = AiLists.of(world);
            lists.give(target, list);
            lists.takeFromOthers(world, target);
        }
    }

    @Override
    public String describe(World world) {
        String who = Subject.mobj(mobj).title(world);
        return list == Role.NONE
                ? "Hand " + who + " back to Doom's AI"
                : "Give list " + AiList.nameOf(list) + " to " + who;
    }
}
