package org.ticscope.sim.extension.mind.file.nodes;

import java.util.List;
import org.ticscope.sim.extension.mind.calls.Call;
import org.ticscope.sim.extension.mind.file.words.Catalogue;

/** Steers for as long as it is left running. In each tic every line under it adds its force, and the body moves by the blend. */
public final class BlendNode extends MindNode {
    private static final Call APPLY_FORCES = Catalogue.named("applyForces");

    private final String name;

    public BlendNode(NodeHead head, String name, List<MindNode> forces) {
        super(head, forces);
        this.name = name;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean givesOrders() {
        return true;
    }

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        if (!ActionNode.mustWait(this, visit)) {
            visit.all(children());
            visit.agent.line = line();
            visit.state.commander = this;
            APPLY_FORCES.make(visit.agent, null);
        }
        return NodeStatus.RUNNING;
    }
}
