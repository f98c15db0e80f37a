package org.ticscope.sim.extension.mind.file.nodes;

import java.util.List;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.extension.mind.file.words.Thought;

/** "if", which asks once before its steps, or "while", which asks in every tic and so can interrupt them. */
public final class ConditionNode extends MindNode {
    private final Expression<Thought> condition;
    private final boolean keepsAsking;

    public ConditionNode(NodeHead head, Expression<Thought> condition, boolean keepsAsking, List<MindNode> steps) {
        super(head, steps);
        this.condition = condition;
        this.keepsAsking = keepsAsking;
    }

    @Override
    public boolean isTest() {
        return children().isEmpty();
    }

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        if ((fresh || keepsAsking) && !visit.holds(this, condition)) {
            return NodeStatus.FAILURE;
        }
        return inOrder(children(), visit);
    }
}
