package org.ticscope.sim.extension.mind.file.nodes;

import java.util.List;

/** A state's "on enter" or "on exit". */
public final class HookNode extends MindNode {
    private final boolean isEntry;

    public HookNode(NodeHead head, boolean isEntry, List<MindNode> steps) {
        super(head, steps);
        this.isEntry = isEntry;
    }

    public boolean isEntry() {
        return isEntry;
    }

    @Override
    public boolean isPart() {
        return true;
    }

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        return inOrder(children(), visit);
    }
}
