package org.ticscope.sim.extension.ailist;

import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.play.World;

/** Starts a cutscene list. */
public record StartCutscene(int list) implements Change {
    @Override
    public void apply(World world) {
        AiLists.of(world).startCutscene(list);
    }

    @Override
    public String describe(World world) {
        return "Start cutscene " + AiList.nameOf(list);
    }
}
