package org.ticscope.sim.extension.ailist;

import org.ticscope.sim.debug.breakpoint.Trigger;
import org.ticscope.sim.debug.breakpoint.TriggerWatch;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.Disassembler;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;

/** Any character reaches the command at an offset in an AI list. */
public record OnListCommand(int list, int offset) implements Trigger {
    @Override
    public TriggerWatch arm(Game game) {
        return (world, event) ->
                event.is(ListTopic.COMMAND) && event.get("list") == list && event.get("offset") == offset;
    }

    @Override
    public String describe(World world) {
        AiList found = AiLists.in(world).script().find(list);
        String command = found == null || offset < 0 || offset >= found.length()
                ? "byte " + offset
                : Disassembler.line(found, found.at(offset));
        return "List " + AiList.nameOf(list) + " reaches " + command;
    }

    @Override
    public boolean namesSomething() {
        return false;
    }

    @Override
    public boolean needsDetail() {
        return true;
    }
}
