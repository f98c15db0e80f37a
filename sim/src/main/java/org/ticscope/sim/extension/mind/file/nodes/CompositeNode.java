package org.ticscope.sim.extension.mind.file.nodes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.ticscope.sim.extension.mind.calls.Call;
import org.ticscope.sim.extension.mind.file.nodes.MindState.Cell;
import org.ticscope.sim.extension.mind.file.words.Catalogue;

/** A sequence, which goes on while its children succeed, or a selector, which goes on while they fail. */
public final class CompositeNode extends MindNode {
    /** Where each visit begins. */
    public enum Manner {
        /** At the child that was running. */
        RESUMING,
        /** At the first child, so that an earlier one can interrupt a later. */
        REACTIVE,
        /** At the child that was running, in an order that is shuffled at each fresh start. */
        RANDOM
    }

    private static final Call RANDOM = Catalogue.named("random");

    private record Shuffle(List<MindNode> order) {}

    private final NodeStatus goesOnAfter;
    private final Manner manner;
    private final String name;

    public CompositeNode(NodeHead head, boolean isSelector, Manner manner, String name, List<MindNode> children) {
        super(head, children);
        this.goesOnAfter = isSelector ? NodeStatus.FAILURE : NodeStatus.SUCCESS;
        this.manner = manner;
        this.name = name;
    }

    public boolean isSelector() {
        return goesOnAfter == NodeStatus.FAILURE;
    }

    public Manner manner() {
        return manner;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        List<MindNode> order = manner == Manner.RANDOM ? shuffled(visit, fresh) : children();
        int wasAt = visit.state.get(this, Cell.CURSOR);
        for (int at = manner == Manner.REACTIVE ? 0 : wasAt; at < order.size(); at++) {
            NodeStatus status = order.get(at).visit(visit);
            if (status != goesOnAfter) {
                if (at < wasAt) {
                    order.get(wasAt).interrupt(visit);
                }
                visit.state.set(this, Cell.CURSOR, at);
                return status;
            }
        }
        return goesOnAfter;
    }

    private List<MindNode> shuffled(Visit visit, boolean fresh) {
        Shuffle kept = visit.state.note(this, Shuffle.class);
        if (kept != null && !fresh) {
            return kept.order;
        }
        List<MindNode> order = new ArrayList<>(children());
        for (int last = order.size() - 1; last > 0; last--) {
            double draw = (Double) Objects.requireNonNull(RANDOM.makeQuietly(visit.agent, null));
            Collections.swap(order, last, (int) (draw * (last + 1)));
        }
        visit.state.setNote(this, new Shuffle(List.copyOf(order)));
        return order;
    }
}
