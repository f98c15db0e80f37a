package org.ticscope.sim.extension.mind.file;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ticscope.sim.extension.mind.Agent;
import org.ticscope.sim.extension.mind.Runner;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
import org.ticscope.sim.extension.mind.file.nodes.MindState;
import org.ticscope.sim.extension.mind.file.nodes.Visit;

/** A mind file at work, with the state of each monster that has it. */
record FileRunner(MindFile file, Map<Integer, MindState> states) implements Runner {
    @Override
    public void think(Agent agent) {
        MindState state = states.get(agent.mobj.id);
        boolean isFirst = state == null;
        if (state == null) {
            state = file.blank();
            states.put(agent.mobj.id, state);
        }
        var visit = new Visit(agent, state);
        if (isFirst) {
            visit.all(file.setUp());
        }
        visit.all(file.roots());
        visit.finish();
    }

    @Override
    public Runner copy() {
        Map<Integer, MindState> copies = new HashMap<>(states);
        copies.replaceAll((mobj, state) -> state.copy());
        return new FileRunner(file, copies);
    }

    @Override
    public void forget(int mobj) {
        states.remove(mobj);
    }

    /** The innermost state, option, action or named node that is running. */
    @Override
    public String doing(int mobj) {
        MindState state = states.get(mobj);
        return state == null ? "" : innermostName(file.roots(), state);
    }

    private static String innermostName(List<MindNode> nodes, MindState state) {
        String name = "";
        for (MindNode node : nodes) {
            if (state.isDoing(node) && !node.isTest()) {
                String inner = innermostName(node.children(), state);
                name = !inner.isEmpty() ? inner : node.name().isEmpty() ? name : node.name();
            }
        }
        return name;
    }
}
