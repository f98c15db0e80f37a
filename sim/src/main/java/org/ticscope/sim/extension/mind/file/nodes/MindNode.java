package org.ticscope.sim.extension.mind.file.nodes;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.mind.file.nodes.MindState.Cell;
import org.ticscope.sim.extension.mind.file.words.NodeTopic;
import org.ticscope.sim.extension.mind.file.words.Telling;

/** One line of a mind file, with those indented under it. A visit ends in success, failure or "still running". */
public abstract class MindNode {
    final int id;

    private final NodeHead head;
    private final List<MindNode> children;

    MindNode(NodeHead head, List<? extends MindNode> children) {
        this.id = head.id();
        this.head = head;
        this.children = List.copyOf(children);
    }

    public final NodeHead head() {
        return head;
    }

    public final int line() {
        return head.line();
    }

    /** In the order of the file. */
    public final List<MindNode> children() {
        return children;
    }

    public final <T> List<T> children(Class<T> type) {
        return children.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** Itself and all under it, in the order of the file. */
    public final Stream<MindNode> all() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(MindNode::all));
    }

    /** What its author calls it, or "". */
    public String name() {
        return "";
    }

    /** Whether it only asks something, so that its success is of more interest than its start. */
    public boolean isTest() {
        return false;
    }

    /** Whether it tells the body what to do. */
    public boolean givesOrders() {
        return false;
    }

    /** A few words on how far it has got, or "". */
    public String progress(MindState state) {
        return "";
    }

    /** It is fresh unless its last visit left it running. */
    abstract NodeStatus run(Visit visit, boolean fresh);

    // Rule NodeTopic.NODE: One node of a mind file
    final NodeStatus visit(Visit visit) {
        MindState state = visit.state;
        visit.agent.line = head.line();
        visit.spend(1);
        boolean fresh = state.status(this) != NodeStatus.RUNNING;
        if (fresh) {
            state.set(this, Cell.CURSOR, 0);
        }
        state.mark(this, NodeStatus.VISITING);
        Telling told = visit.isHeard() ? new Telling().name(quoted()).say(" ") : null;
        if (told != null) {
            visit.probe.detail(told);
        }
        visit.probe.enter(NodeTopic.NODE, visit.agent.mobj.id, head.line(), id, fresh ? 1 : 0, 0, 0);
        // > do as its line says, and succeed, fail or keep running @ EXTENSION
        NodeStatus status = run(visit, fresh);
        if (status != NodeStatus.RUNNING) {
            interruptAllBut(null, visit);
        }
        state.mark(this, status);
        if (told != null) {
            told.say(verdict(status, fresh, state));
        }
        visit.probe.leave(NodeTopic.NODE, status != NodeStatus.FAILURE);
        return status;
    }

    /** Its line, to stand in a sentence. */
    public final String quoted() {
        return "“" + head.text() + "”";
    }

    String verdict(NodeStatus status, boolean fresh, MindState state) {
        return status.words();
    }

    /** Cuts it short, from the inside out, if it is running. */
    final void interrupt(Visit visit) {
        if (visit.state.status(this) != NodeStatus.RUNNING) {
            return;
        }
        interruptAllBut(null, visit);
        interrupted(visit);
        visit.state.mark(this, NodeStatus.INTERRUPTED);
        if (visit.isHeard()) {
            visit.probe.detail(
                    new Telling().name(quoted()).say(" " + verdict(NodeStatus.INTERRUPTED, false, visit.state)));
            visit.probe.note(NodeTopic.INTERRUPTION, visit.agent.mobj.id, head.line(), id);
        }
    }

    /** Tidies up, after its children have been interrupted. */
    void interrupted(Visit visit) {}

    final void interruptAllBut(@Nullable MindNode spared, Visit visit) {
        for (int i = 0; i < children.size(); i++) {
            if (!children.get(i).equals(spared)) {
                children.get(i).interrupt(visit);
            }
        }
    }

    /** Runs steps as a sequence, from where it had got to. Once that has ended, it starts again. */
    final NodeStatus inOrder(List<MindNode> steps, Visit visit) {
        NodeStatus status = NodeStatus.SUCCESS;
        int at = visit.state.get(this, Cell.CURSOR);
        while (at < steps.size()) {
            status = steps.get(at).visit(visit);
            if (status != NodeStatus.SUCCESS) {
                break;
            }
            at++;
        }
        visit.state.set(this, Cell.CURSOR, status == NodeStatus.RUNNING ? at : 0);
        return status;
    }

    /** The children that are ordinary nodes, and not the parts of a state, an option or the like. */
    final List<MindNode> steps() {
        return children.stream().filter(child -> !child.isPart()).toList();
    }

    /** Whether its parent has a special use for it. */
    public boolean isPart() {
        return false;
    }
}
