package org.ticscope.sim.extension.mind.file.nodes;

import java.lang.reflect.Method;
import java.util.List;
import org.ticscope.mind.Outcome;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.extension.body.Activity;
import org.ticscope.sim.extension.mind.file.nodes.MindState.Cell;
import org.ticscope.sim.extension.mind.file.words.Invocation;
import org.ticscope.sim.extension.path.Journey;
import org.ticscope.sim.extension.path.Route;
import org.ticscope.sim.extension.path.Spot;

/** A call as a leaf. An order waits while the body is busy, and runs until what it started is over. */
public final class ActionNode extends MindNode {
    private final Invocation invocation;
    private final boolean isOrder;

    /** Whether it takes the legs and the weapon from whichever node had them. */
    private final boolean commands;

    public ActionNode(NodeHead head, Invocation invocation) {
        super(head, List.of());
        this.invocation = invocation;
        Method method = invocation.call().method();
        this.isOrder = method.getReturnType() == Outcome.class;
        this.commands = isOrder && !method.getName().equals("use");
    }

    static boolean lasts(Activity activity) {
        return activity != Activity.STANDING && activity != Activity.STEPPING;
    }

    @Override
    public boolean givesOrders() {
        return isOrder;
    }

    @Override
    public boolean isTest() {
        return invocation.call().method().getReturnType() == boolean.class;
    }

    /** Whether the body must finish something before it can take an order. */
    static boolean mustWait(MindNode node, Visit visit) {
        boolean attacking = visit.activity() == Activity.ATTACKING;
        boolean busy = attacking || visit.agent.body.isFlinching();
        if (busy) {
            visit.remark(node, attacking ? "it is in the middle of an attack" : "it is flinching");
        }
        return busy;
    }

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        if (isOrder && mustWait(this, visit)) {
            return NodeStatus.RUNNING;
        }
        MindState state = visit.state;
        if (equals(state.commander) && state.get(this, Cell.CURSOR) > 0 && !lasts(visit.activity())) {
            Spot goal = state.note(this, Spot.class);
            boolean gaveUp = goal != null && !Journey.isNearEnough(visit.agent.mobj, goal);
            visit.remark(this, gaveUp ? "it was held up for too long, and gave up" : "it has finished");
            return NodeStatus.of(!gaveUp);
        }
        boolean taken = invocation.succeeds(visit);
        if (!taken || !commands) {
            return NodeStatus.of(taken);
        }
        state.commander = this;
        Route route = visit.agent.seat.motor.route();
        state.setNote(this, route != null && visit.activity() == Activity.GOING ? route.goal() : Nothing.NONE);
        state.set(this, Cell.CURSOR, 1);
        return lasts(visit.activity()) ? NodeStatus.RUNNING : NodeStatus.SUCCESS;
    }
}
