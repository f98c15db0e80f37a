package org.ticscope.sim.extension.ailist;

import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.extension.ailist.code.Assembler;
import org.ticscope.sim.extension.ailist.code.ListScript;
import org.ticscope.sim.play.World;

/** Replaces the level's AI lists with those of a source text. */
public record SetLists(String source) implements Change {
    @Override
    public void apply(World world) {
        ListScript script = Assembler.assemble("lists", source);
        AiLists.of(world).setScript(script);
    }

    @Override
    public String describe(World world) {
        return "Change the AI lists";
    }
}
