package org.ticscope.sim.extension.mind.file.nodes;

import java.util.List;
import java.util.Objects;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.extension.mind.file.nodes.MindState.Cell;
import org.ticscope.sim.extension.mind.file.words.Thought;

/** A line with an arrow. It succeeds when it holds, and its machine then takes it. */
public final class TransitionNode extends MindNode {
    public static final String SUCCEED = "succeed";
    public static final String FAIL = "fail";
    public static final String BACK = "back";

    /** What it waits for. */
    public enum Cue {
        CONDITION,
        /** A number of tics in its state. */
        TIME,
        /** Its state's steps have succeeded. */
        DONE,
        FAILED
    }

    private final Cue cue;
    private final Expression<Thought> expression;
    private final String target;

    public TransitionNode(NodeHead head, Cue cue, Expression<Thought> expression, String target) {
        super(head, List.of());
        this.cue = cue;
        this.expression = expression;
        this.target = target;
    }

    /** A state's name, or one of the three words here. */
    public String target() {
        return target;
    }

    /** The tic in which it was last taken, or 0. */
    public int takenAt(MindState state) {
        return state.get(this, Cell.TIME);
    }

    @Override
    public boolean isPart() {
        return true;
    }

    @Override
    public boolean isTest() {
        return true;
    }

    boolean holdsFor(MindNode owner, Visit visit) {
        visit.state.setNote(this, owner);
        return visit(visit) == NodeStatus.SUCCESS;
    }

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        MindNode owner = Objects.requireNonNull(visit.state.note(this, MindNode.class));
        return NodeStatus.of(
                switch (cue) {
                    case CONDITION -> visit.holds(this, expression);
                    case TIME -> {
                        int spent = visit.tic - visit.state.get(owner, Cell.TIME);
                        int wanted = visit.whole(this, expression);
                        visit.remark(this, "it has been in the state for ", spent, "tic", "");
                        yield spent >= wanted;
                    }
                    case DONE, FAILED -> {
                        int ofSteps = visit.state.get(owner, Cell.COUNT);
                        visit.remark(
                                this,
                                ofSteps == NodeStatus.RUNNING.ordinal()
                                        ? "the state's steps are still running"
                                        : ofSteps == NodeStatus.SUCCESS.ordinal()
                                                ? "the state's steps have succeeded"
                                                : "the state's steps have failed");
                        yield ofSteps == NodeStatus.of(cue == Cue.DONE).ordinal();
                    }
                });
    }

    @Override
    String verdict(NodeStatus status, boolean fresh, MindState state) {
        return status == NodeStatus.SUCCESS ? "holds" : "does not hold";
    }
}
