package org.ticscope.sim.extension.mind.file.nodes;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.mind.file.nodes.MindState.Cell;
import org.ticscope.sim.text.English;

/** One state of a machine. Its steps run as a sequence, again and again, for as long as the machine is in it. */
public final class StateNode extends MindNode {
    final List<TransitionNode> transitions;

    private final String name;
    private final List<MindNode> steps;
    private final @Nullable HookNode entry;
    private final @Nullable HookNode exit;

    public StateNode(NodeHead head, String name, List<MindNode> children) {
        super(head, children);
        this.name = name;
        this.transitions = children(TransitionNode.class);
        this.steps = steps();
        this.entry = hook(true);
        this.exit = hook(false);
    }

    private @Nullable HookNode hook(boolean isEntry) {
        return children(HookNode.class).stream()
                .filter(hook -> hook.isEntry() == isEntry)
                .findFirst()
                .orElse(null);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean isPart() {
        return true;
    }

    boolean isEntering(MindState state) {
        return entry != null && state.isActive(entry);
    }

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        if (fresh) {
            visit.state.set(this, Cell.TIME, visit.tic);
        }
        if (entry != null && (fresh || isEntering(visit.state))) {
            entry.visit(visit);
        }
        NodeStatus ofSteps = isEntering(visit.state) ? NodeStatus.RUNNING : inOrder(steps, visit);
        visit.state.set(this, Cell.COUNT, ofSteps.ordinal());
        return NodeStatus.RUNNING;
    }

    @Override
    void interrupted(Visit visit) {
        if (exit != null) {
            exit.visit(visit);
            exit.interrupt(visit);
        }
    }

    @Override
    String verdict(NodeStatus status, boolean fresh, MindState state) {
        return status == NodeStatus.INTERRUPTED ? "is left" : fresh ? "is entered" : "goes on";
    }

    @Override
    public String progress(MindState state) {
        return state.isActive(this)
                ? "for " + English.count(state.thoughtAt() - state.get(this, Cell.TIME), "tic")
                : "";
    }
}
