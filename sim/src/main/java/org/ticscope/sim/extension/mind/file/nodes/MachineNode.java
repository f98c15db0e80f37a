package org.ticscope.sim.extension.mind.file.nodes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.mind.file.nodes.MindState.Cell;
import org.ticscope.sim.extension.mind.file.words.NodeTopic;
import org.ticscope.sim.extension.mind.file.words.Telling;

/** A hierarchical state machine. It takes one transition in a tic at most, and outer ones are asked first. */
public final class MachineNode extends MindNode {
    /** The states that it is in, from the outermost. */
    record Path(List<StateNode> states) {}

    private final String name;
    private final List<TransitionNode> fromAnyState;

    /** The way down to each state, by its name. */
    private final Map<String, List<StateNode>> ways = new HashMap<>();

    public MachineNode(NodeHead head, String name, List<MindNode> children) {
        super(head, children);
        this.name = name;
        this.fromAnyState = children(TransitionNode.class);
        findWays(this, List.of());
    }

    private void findWays(MindNode owner, List<StateNode> above) {
        for (StateNode state : owner.children(StateNode.class)) {
            List<StateNode> way =
                    Stream.concat(above.stream(), Stream.of(state)).toList();
            ways.put(state.name(), way);
            findWays(state, way);
        }
    }

    @Override
    public String name() {
        return name;
    }

    /** The states that it is in, or was last in, from the outermost. */
    public List<StateNode> current(MindState state) {
        Path path = state.note(this, Path.class);
        return path == null ? List.of() : path.states;
    }

    /** The state of this name, which may be inside another. */
    public Optional<StateNode> state(String stateName) {
        return Optional.ofNullable(ways.get(stateName)).map(way -> way.get(way.size() - 1));
    }

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        if (fresh) {
            enter(List.of(), 0, visit);
        } else {
            NodeStatus status = takeATransition(visit);
            if (status != NodeStatus.RUNNING) {
                return status;
            }
        }
        for (StateNode state : current(visit.state)) {
            state.visit(visit);
            if (state.isEntering(visit.state)) {
                break;
            }
        }
        return NodeStatus.RUNNING;
    }

    private NodeStatus takeATransition(Visit visit) {
        List<StateNode> path = current(visit.state);
        for (int depth = 0; depth <= path.size(); depth++) {
            StateNode owner = depth == 0 ? null : path.get(depth - 1);
            if (owner != null && !visit.state.isActive(owner)) {
                break;
            }
            for (TransitionNode transition : owner == null ? fromAnyState : owner.transitions) {
                if (!transition.holdsFor(owner == null ? this : owner, visit)) {
                    continue;
                }
                List<StateNode> way = ways.getOrDefault(transition.target(), List.of());
                if (way.size() <= depth || shared(way, path) < way.size()) {
                    return take(transition, owner, visit);
                }
                // It leads inwards to where the machine already is, and outranks the lines below it.
                visit.remark(transition, "it is in that state already");
                break;
            }
        }
        return NodeStatus.RUNNING;
    }

    private NodeStatus take(TransitionNode transition, @Nullable StateNode owner, Visit visit) {
        String target = transition.target();
        visit.state.set(transition, Cell.TIME, visit.tic);
        if (target.equals(TransitionNode.SUCCEED) || target.equals(TransitionNode.FAIL)) {
            return NodeStatus.of(target.equals(TransitionNode.SUCCEED));
        }
        List<StateNode> path = current(visit.state);
        Path cameFrom = owner == null ? null : visit.state.note(owner, Path.class);
        List<StateNode> way = ways.getOrDefault(target, cameFrom == null ? List.of() : cameFrom.states);
        // A state that is itself the target is left and entered again.
        int kept = Math.min(shared(way, path), Math.max(0, way.size() - 1));
        if (kept < path.size()) {
            path.get(kept).interrupt(visit);
        }
        enter(way, kept, visit);
        if (visit.isHeard()) {
            visit.report(
                    NodeTopic.TRANSITION,
                    transition.line(),
                    new Telling()
                            .say("goes from ")
                            .name(namesOf(path))
                            .say(" to ")
                            .name(namesOf(current(visit.state))));
        }
        return NodeStatus.RUNNING;
    }

    /** Goes down a way and on into each first inner state. Those past the kept ones note where it came from. */
    private void enter(List<StateNode> way, int kept, Visit visit) {
        List<StateNode> states = new ArrayList<>(way);
        List<StateNode> inner = (way.isEmpty() ? this : way.get(way.size() - 1)).children(StateNode.class);
        while (!inner.isEmpty()) {
            states.add(inner.get(0));
            inner = inner.get(0).children(StateNode.class);
        }
        var from = new Path(way.isEmpty() ? List.of() : current(visit.state));
        states.stream().skip(kept).forEach(state -> visit.state.setNote(state, from));
        visit.state.setNote(this, new Path(List.copyOf(states)));
    }

    private static int shared(List<StateNode> one, List<StateNode> other) {
        int depth = 0;
        while (depth < one.size() && depth < other.size() && one.get(depth).equals(other.get(depth))) {
            depth++;
        }
        return depth;
    }

    /** Such as "alert / chase". */
    public static String namesOf(List<StateNode> path) {
        return path.stream().map(StateNode::name).collect(Collectors.joining(" / "));
    }

    @Override
    public String progress(MindState state) {
        return state.isActive(this) ? "in " + namesOf(current(state)) : "";
    }
}
