package org.ticscope.sim.extension.mind.file.nodes;

import java.util.List;
import java.util.Optional;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.mind.file.words.NodeTopic;
import org.ticscope.sim.extension.mind.file.words.Telling;
import org.ticscope.sim.extension.mind.file.words.Thought;

/** One factor of an option's score: a value, brought into the range from 0 to 1 and put through a curve. */
public final class ConsiderationNode extends MindNode {
    /**
     * One working out.
     *
     * @param input the value as it came, with yes as 1, and no and none as 0
     * @param x the same within its range, from 0 to 1
     */
    public record Reading(double input, double x, double score) {}

    private final Expression<Thought> input;
    private final Expression<Thought> from;
    private final Expression<Thought> to;
    private final ResponseCurve curve;

    public ConsiderationNode(
            NodeHead head,
            Expression<Thought> input,
            Expression<Thought> from,
            Expression<Thought> to,
            ResponseCurve curve) {
        super(head, List.of());
        this.input = input;
        this.from = from;
        this.to = to;
        this.curve = curve;
    }

    public ResponseCurve curve() {
        return curve;
    }

    public Optional<Reading> reading(MindState state) {
        return Optional.ofNullable(state.note(this, Reading.class));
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
        Object value = visit.value(this, input);
        double number = value instanceof Double given ? given : Values.isTrue(value) ? 1 : 0;
        double low = visit.number(this, from);
        double fraction = (number - low) / (visit.number(this, to) - low);
        double x = Double.isNaN(fraction) ? 1 : Math.max(0, Math.min(fraction, 1));
        double score = value == Nothing.NONE ? 0 : curve.at(x);
        visit.state.setNote(this, new Reading(number, x, score));
        if (value instanceof Double && visit.isHeard()) {
            visit.report(
                    NodeTopic.REMARK,
                    line(),
                    new Telling()
                            .say("its input, ")
                            .number(number)
                            .say(", is ")
                            .number(x)
                            .say(" of the way along its range"));
        }
        return NodeStatus.of(score > 0);
    }

    @Override
    String verdict(NodeStatus status, boolean fresh, MindState state) {
        return "gives " + progress(state);
    }

    @Override
    public String progress(MindState state) {
        return reading(state).map(reading -> Values.plain(reading.score)).orElse("");
    }
}
