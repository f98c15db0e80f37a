package org.ticscope.sim.extension.mind.file.nodes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.extension.mind.file.nodes.MindState.Cell;
import org.ticscope.sim.extension.mind.file.words.NodeTopic;
import org.ticscope.sim.extension.mind.file.words.Telling;
import org.ticscope.sim.extension.mind.file.words.Thought;

/** Scores its options in every tic, and runs the best. If that fails it tries the next best. */
public final class UtilityNode extends MindNode {
    private final String name;
    private final Expression<Thought> inertia;
    private final List<OptionNode> options;

    public UtilityNode(NodeHead head, String name, Expression<Thought> inertia, List<MindNode> children) {
        super(head, children);
        this.name = name;
        this.inertia = inertia;
        this.options = children(OptionNode.class);
    }

    @Override
    public String name() {
        return name;
    }

    /** The option that it last ran without failure. */
    public Optional<OptionNode> chosen(MindState state) {
        return Optional.ofNullable(state.note(this, OptionNode.class));
    }

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        MindState state = visit.state;
        // An option that succeeds in every tic, as a step does, is still the one in hand.
        OptionNode inHand = state.get(this, Cell.TIME) == visit.tic - 1 ? state.note(this, OptionNode.class) : null;
        state.set(this, Cell.TIME, visit.tic);
        for (OptionNode option : options) {
            option.rate(visit, option.equals(inHand) ? Math.max(0, visit.number(this, inertia)) : 0);
        }
        List<OptionNode> ranked = new ArrayList<>(options);
        ranked.removeIf(option -> option.rating(state).total() <= 0);
        ranked.sort(Comparator.comparingDouble(option -> -option.rating(state).total()));
        for (OptionNode option : ranked) {
            NodeStatus status = option.visit(visit);
            if (status != NodeStatus.FAILURE) {
                interruptAllBut(option, visit);
                state.setNote(this, option);
                if (!option.equals(inHand) && visit.isHeard()) {
                    visit.report(
                            NodeTopic.SWITCH,
                            option.line(),
                            new Telling()
                                    .say("turns to ")
                                    .name(option.name())
                                    .say(", which scores ")
                                    .number(option.rating(state).total()));
                }
                return status;
            }
        }
        state.setNote(this, Nothing.NONE);
        visit.remark(this, ranked.isEmpty() ? "every option scores nothing" : "every option that scores has failed");
        return NodeStatus.FAILURE;
    }
}
