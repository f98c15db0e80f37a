package org.ticscope.sim.extension.mind.file.nodes;

import java.util.List;
import java.util.Objects;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.mind.file.words.NodeTopic;
import org.ticscope.sim.extension.mind.file.words.Telling;
import org.ticscope.sim.extension.mind.file.words.Thought;

/** One thing that a utility node can choose. Its score is its weight times all its considerations. */
public final class OptionNode extends MindNode {
    /** One working out. The bonus is the inertia, which only the option in hand gets. */
    public record Rating(double weight, double product, double bonus) {
        public double total() {
            return weight * product + bonus;
        }
    }

    private static final Rating UNRATED = new Rating(1, 0, 0);

    private final String name;
    private final Expression<Thought> weight;
    private final List<ConsiderationNode> considerations;
    private final List<MindNode> steps;

    public OptionNode(NodeHead head, String name, Expression<Thought> weight, List<MindNode> children) {
        super(head, children);
        this.name = name;
        this.weight = weight;
        this.considerations = children(ConsiderationNode.class);
        this.steps = steps();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean isPart() {
        return true;
    }

    public Rating rating(MindState state) {
        return Objects.requireNonNullElse(state.note(this, Rating.class), UNRATED);
    }

    // Rule NodeTopic.SCORE: Scoring an option
    void rate(Visit visit, double inertia) {
        Telling told = visit.isHeard() ? new Telling().say("option ").name(name).say(" scores ") : null;
        if (told != null) {
            visit.probe.detail(told);
        }
        visit.probe.enter(NodeTopic.SCORE, visit.agent.mobj.id, line(), id);
        // > multiply its weight by each consideration, and add any inertia @ EXTENSION
        double factor = Math.max(0, visit.number(this, weight));
        double product = 1;
        for (ConsiderationNode consideration : considerations) {
            consideration.visit(visit);
            product *= consideration.reading(visit.state).orElseThrow().score();
        }
        var rating = new Rating(factor, product, factor * product > 0 ? inertia : 0);
        Values.finite(rating.total());
        visit.state.setNote(this, rating);
        if (told != null) {
            told.number(rating.total()).say(": a weight of ").number(factor);
            considerations.forEach(each -> told.say(" × ").name(each.progress(visit.state)));
            if (rating.bonus > 0) {
                told.say(", plus ").number(rating.bonus).say(" of inertia");
            }
        }
        visit.probe.leave(NodeTopic.SCORE, rating.total() > 0);
    }

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        return inOrder(steps, visit);
    }

    @Override
    public String progress(MindState state) {
        return Values.plain(rating(state).total());
    }
}
