package org.ticscope.sim.extension.mind.file.nodes;

import java.util.List;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.extension.mind.file.nodes.MindState.Cell;
import org.ticscope.sim.extension.mind.file.words.Thought;
import org.ticscope.sim.text.English;

/** Runs for a time, or until a condition holds. */
public final class WaitNode extends MindNode {
    private final Expression<Thought> end;
    private final boolean isTimed;

    /** The end is a number of tics if it is timed, and otherwise a condition. */
    public WaitNode(NodeHead head, Expression<Thought> end, boolean isTimed) {
        super(head, List.of());
        this.end = end;
        this.isTimed = isTimed;
    }

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        if (!isTimed) {
            return visit.holds(this, end) ? NodeStatus.SUCCESS : NodeStatus.RUNNING;
        }
        if (fresh) {
            visit.state.set(this, Cell.TIME, visit.tic + visit.whole(this, end));
        }
        int left = visit.state.get(this, Cell.TIME) - visit.tic;
        if (left <= 0) {
            visit.remark(this, "the wait is over");
            return NodeStatus.SUCCESS;
        }
        visit.remark(this, "waits for ", left, "more tic", "");
        return NodeStatus.RUNNING;
    }

    @Override
    public String progress(MindState state) {
        int left = state.get(this, Cell.TIME) - state.thoughtAt();
        return isTimed && state.isActive(this) && left > 0 ? English.count(left, "tic") + " left" : "";
    }
}
