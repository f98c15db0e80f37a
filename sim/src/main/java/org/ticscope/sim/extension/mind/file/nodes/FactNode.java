package org.ticscope.sim.extension.mind.file.nodes;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.extension.mind.file.nodes.MindState.Cell;
import org.ticscope.sim.extension.mind.file.words.Thought;

/** Something that a planner reasons about. It is sensed by a condition, or else it is only what actions have made it. */
public final class FactNode extends MindNode {
    private final String name;
    private final @Nullable Expression<Thought> sense;

    public FactNode(NodeHead head, String name, @Nullable Expression<Thought> sense) {
        super(head, List.of());
        this.name = name;
        this.sense = sense;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean isPart() {
        return true;
    }

    @Override
    public boolean isTest() {
        return true;
    }

    boolean isSo(Visit visit, boolean believed) {
        visit.state.set(this, Cell.COUNT, believed ? 1 : 0);
        return visit(visit) == NodeStatus.SUCCESS;
    }

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        return NodeStatus.of(sense == null ? visit.state.get(this, Cell.COUNT) == 1 : visit.holds(this, sense));
    }

    @Override
    String verdict(NodeStatus status, boolean fresh, MindState state) {
        return status == NodeStatus.SUCCESS ? "is so" : "is not so";
    }
}
