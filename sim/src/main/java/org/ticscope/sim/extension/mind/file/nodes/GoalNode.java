package org.ticscope.sim.extension.mind.file.nodes;

import java.util.List;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.extension.mind.file.words.Thought;

/** Facts that a planner wants to bring about, while a condition holds. It succeeds while it is wanted. */
public final class GoalNode extends MindNode {
    private final String name;
    private final FactSet wants;
    private final Expression<Thought> condition;

    public GoalNode(NodeHead head, String name, FactSet wants, Expression<Thought> condition) {
        super(head, List.of());
        this.name = name;
        this.wants = wants;
        this.condition = condition;
    }

    public FactSet wants() {
        return wants;
    }

    /** Its facts, as they were written. */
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

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        return NodeStatus.of(visit.holds(this, condition));
    }

    @Override
    String verdict(NodeStatus status, boolean fresh, MindState state) {
        return status == NodeStatus.SUCCESS ? "is wanted" : "is not wanted";
    }
}
