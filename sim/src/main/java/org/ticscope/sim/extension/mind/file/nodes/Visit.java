package org.ticscope.sim.extension.mind.file.nodes;

import java.util.List;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.body.Activity;
import org.ticscope.sim.extension.mind.Agent;
import org.ticscope.sim.extension.mind.calls.Call;
import org.ticscope.sim.extension.mind.file.words.Catalogue;
import org.ticscope.sim.extension.mind.file.words.NodeTopic;
import org.ticscope.sim.extension.mind.file.words.Telling;
import org.ticscope.sim.extension.mind.file.words.Thought;
import org.ticscope.sim.text.English;

/** One monster's walk over its nodes, in one tic. */
public final class Visit extends Thought {
    private static final Call STOP = Catalogue.named("stop");

    final MindState state;
    final int tic;

    public Visit(Agent agent, MindState state) {
        super(agent, state.values);
        this.state = state;
        this.tic = agent.world.tic + 1;
        state.beginTic(tic);
    }

    /** Visits each of these in turn, whatever comes of the others. */
    public void all(List<MindNode> nodes) {
        for (int i = 0; i < nodes.size(); i++) {
            nodes.get(i).visit(this);
        }
    }

    /** Stops a walk whose node was interrupted. It waits until now, since another node may have had a use for the legs. */
    public void finish() {
        MindNode commander = state.commander;
        if (commander != null && !state.isActive(commander) && !agent.body.isFlinching()) {
            state.commander = null;
            if (ActionNode.lasts(activity()) && activity() != Activity.ATTACKING) {
                agent.line = commander.line();
                STOP.make(agent, null);
            }
        }
    }

    Activity activity() {
        return agent.seat.motor.activity();
    }

    Object value(MindNode node, Expression<Thought> expression) {
        agent.line = node.line();
        return expression.in(this);
    }

    boolean holds(MindNode node, Expression<Thought> condition) {
        return Values.isTrue(value(node, condition));
    }

    /** None counts as 0. */
    double number(MindNode node, Expression<Thought> expression) {
        Object value = value(node, expression);
        return value == Nothing.NONE ? 0 : Values.number(value);
    }

    /** A count or a number of tics, small enough to add to a tic. */
    int whole(MindNode node, Expression<Thought> expression) {
        return (int) Math.max(0, Math.min(Math.round(number(node, expression)), Integer.MAX_VALUE / 2));
    }

    void remark(MindNode node, String words) {
        if (isHeard()) {
            report(NodeTopic.REMARK, node.line(), new Telling().say(words));
        }
    }

    /** The same, with a count between two runs of words. */
    void remark(MindNode node, String before, int count, String noun, String after) {
        if (isHeard()) {
            report(
                    NodeTopic.REMARK,
                    node.line(),
                    new Telling().say(before).name(English.count(count, noun)).say(after));
        }
    }
}
