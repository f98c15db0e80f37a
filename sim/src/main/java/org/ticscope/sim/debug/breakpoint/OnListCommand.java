package org.ticscope.sim.debug.breakpoint;

import org.ticscope.sim.extension.ailist.AiLists;
import org.ticscope.sim.extension.ailist.ListTopic;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.Disassembler;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Topic;

/** Any character reaches the command at an offset in an AI list. */
public record OnListCommand(int list, int offset) implements Trigger {
    @Override
    public Tripwire arm() {
        return new Tripwire() {
            /** Commands do not nest, so their events alternate between beginning and ending. */
            private boolean beginning;

            @Override
            public boolean trips(World world, Topic topic, int a, int b, int c) {
                if (topic != ListTopic.COMMAND) {
                    return false;
                }
                beginning = !beginning;
                return beginning && b == list && c == offset;
            }

            @Override
            public void beginTic(World world) {
                beginning = false;
            }
        };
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
