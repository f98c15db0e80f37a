package org.ticscope.sim.extension.mind.file.nodes;

import java.util.List;

/** Visits all its unfinished children in every tic. */
public final class ParallelNode extends MindNode {
    /** The result that ends it as soon as one child has it. */
    private final NodeStatus decisive;

    private final String name;

    public ParallelNode(NodeHead head, boolean oneIsEnough, String name, List<MindNode> children) {
        super(head, children);
        this.decisive = NodeStatus.of(oneIsEnough);
        this.name = name;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        boolean running = false;
        for (MindNode child : children()) {
            if (fresh || visit.state.isActive(child)) {
                NodeStatus status = child.visit(visit);
                if (status == decisive) {
                    return status;
                }
                running |= status == NodeStatus.RUNNING;
            }
        }
        return running ? NodeStatus.RUNNING : NodeStatus.of(decisive == NodeStatus.FAILURE);
    }
}
