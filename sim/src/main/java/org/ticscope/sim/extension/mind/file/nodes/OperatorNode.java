package org.ticscope.sim.extension.mind.file.nodes;

import java.util.List;
import java.util.Objects;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.mind.file.nodes.MindState.Cell;
import org.ticscope.sim.extension.mind.file.words.Thought;

/** A planner's action: what it needs, what it gives and what it costs, and the steps that carry it out. */
public final class OperatorNode extends MindNode {
    /** After a failure it is left out of plans for this long, so that another way is tried. */
    private static final int TICS_BARRED = 35;

    private final String name;
    private final FactSet needs;
    private final FactSet gives;
    private final Expression<Thought> cost;

    public OperatorNode(
            NodeHead head, String name, FactSet needs, FactSet gives, Expression<Thought> cost, List<MindNode> steps) {
        super(head, steps);
        this.name = name;
        this.needs = needs;
        this.gives = gives;
        this.cost = cost;
    }

    @Override
    public String name() {
        return name;
    }

    public FactSet needs() {
        return needs;
    }

    public FactSet gives() {
        return gives;
    }

    @Override
    public boolean isPart() {
        return true;
    }

    public boolean isBarred(MindState state) {
        return state.thoughtAt() < state.get(this, Cell.TIME);
    }

    /** What it cost when a plan was last made. Infinite if it could not be used. */
    public double price(MindState state) {
        return Objects.requireNonNullElse(state.note(this, Double.class), Double.POSITIVE_INFINITY);
    }

    void workOutPrice(Visit visit) {
        Object value = isBarred(visit.state) ? Nothing.NONE : visit.value(this, cost);
        double price = value == Nothing.NONE ? Double.POSITIVE_INFINITY : Values.number(value);
        if (price < 0 || (price > Integer.MAX_VALUE && value != Nothing.NONE)) {
            throw Values.expected("a cost from 0 to " + Integer.MAX_VALUE, value);
        }
        visit.state.setNote(this, price);
    }

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        NodeStatus status = inOrder(children(), visit);
        if (status == NodeStatus.FAILURE) {
            visit.state.set(this, Cell.TIME, visit.tic + TICS_BARRED);
        }
        return status;
    }

    @Override
    public String progress(MindState state) {
        return isBarred(state) ? "barred" : Double.isFinite(price(state)) ? "costs " + Values.plain(price(state)) : "";
    }
}
