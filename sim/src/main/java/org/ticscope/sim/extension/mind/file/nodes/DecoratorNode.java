package org.ticscope.sim.extension.mind.file.nodes;

import java.util.List;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.extension.mind.file.nodes.MindState.Cell;
import org.ticscope.sim.extension.mind.file.words.Thought;
import org.ticscope.sim.text.English;

/** Runs its steps as a sequence, and changes when they run or what comes of them. */
public final class DecoratorNode extends MindNode {
    /** By their keywords. */
    public enum Effect {
        /** A named subtree, which changes nothing. */
        DO,
        INVERT,
        TRY,
        REPEAT,
        RETRY,
        TIMEOUT,
        COOLDOWN
    }

    private final Effect effect;
    private final Expression<Thought> amount;
    private final String name;

    /** The amount is a number of times or of tics, for the effects that have one. */
    public DecoratorNode(NodeHead head, Effect effect, Expression<Thought> amount, String name, List<MindNode> steps) {
        super(head, steps);
        this.effect = effect;
        this.amount = amount;
        this.name = name;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        return switch (effect) {
            case DO -> inOrder(children(), visit);
            case INVERT, TRY -> {
                NodeStatus status = inOrder(children(), visit);
                yield status == NodeStatus.RUNNING
                        ? status
                        : NodeStatus.of(effect == Effect.TRY || status == NodeStatus.FAILURE);
            }
            case REPEAT -> again(NodeStatus.SUCCESS, visit, fresh);
            case RETRY -> again(NodeStatus.FAILURE, visit, fresh);
            case TIMEOUT -> timeout(visit, fresh);
            case COOLDOWN -> cooldown(visit, fresh);
        };
    }

    /** Each round takes a tic at least, so no loop can hold up the game. */
    private NodeStatus again(NodeStatus after, Visit visit, boolean fresh) {
        MindState state = visit.state;
        int rounds = fresh ? 0 : state.get(this, Cell.COUNT);
        int most = visit.whole(this, amount);
        NodeStatus status = after;
        if (rounds < most) {
            status = inOrder(children(), visit);
            rounds += status == after ? 1 : 0;
        }
        state.set(this, Cell.COUNT, rounds);
        return status == after && rounds < most ? NodeStatus.RUNNING : status;
    }

    private NodeStatus timeout(Visit visit, boolean fresh) {
        if (fresh) {
            visit.state.set(this, Cell.TIME, visit.tic + visit.whole(this, amount));
        }
        if (ticsLeft(visit.state) <= 0) {
            visit.remark(this, "its time is up");
            return NodeStatus.FAILURE;
        }
        return inOrder(children(), visit);
    }

    private NodeStatus cooldown(Visit visit, boolean fresh) {
        if (fresh && ticsLeft(visit.state) > 0) {
            visit.remark(this, "it cools down for ", ticsLeft(visit.state), "more tic", "");
            return NodeStatus.FAILURE;
        }
        NodeStatus status = inOrder(children(), visit);
        if (status == NodeStatus.SUCCESS) {
            visit.state.set(this, Cell.TIME, visit.tic + visit.whole(this, amount));
        }
        return status;
    }

    private int ticsLeft(MindState state) {
        return state.get(this, Cell.TIME) - state.thoughtAt();
    }

    @Override
    public String progress(MindState state) {
        if (state.isActive(this) && (effect == Effect.REPEAT || effect == Effect.RETRY)) {
            return "round " + (state.get(this, Cell.COUNT) + 1);
        }
        boolean counts = effect == Effect.COOLDOWN || (effect == Effect.TIMEOUT && state.isActive(this));
        return counts && ticsLeft(state) > 0 ? English.count(ticsLeft(state), "tic") + " left" : "";
    }
}
