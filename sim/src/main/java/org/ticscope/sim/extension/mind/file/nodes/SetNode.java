package org.ticscope.sim.extension.mind.file.nodes;

import java.util.List;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.extension.mind.file.words.NodeTopic;
import org.ticscope.sim.extension.mind.file.words.Telling;
import org.ticscope.sim.extension.mind.file.words.Thought;

/** Puts a value on the blackboard. */
public final class SetNode extends MindNode {
    private final String name;
    private final int place;
    private final Expression<Thought> value;

    public SetNode(NodeHead head, String name, int place, Expression<Thought> value) {
        super(head, List.of());
        this.name = name;
        this.place = place;
        this.value = value;
    }

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        Object result = visit.value(this, value);
        visit.state.values[place] = result;
        if (visit.isHeard()) {
            visit.report(
                    NodeTopic.SET,
                    line(),
                    new Telling().name(name).say(" is now ").value(result, visit.agent.world));
        }
        return NodeStatus.SUCCESS;
    }
}
