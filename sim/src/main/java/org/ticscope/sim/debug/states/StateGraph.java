package org.ticscope.sim.debug.states;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.probe.StateCause;

/** A mobj type's state machine under the tables in force, with the jumps that code makes and how often each was taken. */
public final class StateGraph {
    /** The start of a jump that can come in any state, such as pain. */
    static final int ANY_STATE = -1;

    /** The states of one label, in playing order. A label that shares another's entry is an alias of its lane. */
    public record Lane(StateGroup group, List<StateGroup> aliases, List<State> states) {
        public String title() {
            return Stream.concat(aliases.stream(), Stream.of(group))
                    .map(StateGroup::title)
                    .collect(Collectors.joining(" = "));
        }
    }

    /**
     * All the transitions from one lane to another that have the same cause.
     *
     * @param from null for any state
     * @param lit whether the last transition is among them
     */
    public record Link(@Nullable StateGroup from, StateGroup to, StateCause cause, int count, boolean lit) {}

    private final StateGroups groups;
    private final MobjType type;
    private final StateTally tally;
    private final List<Lane> lanes = new ArrayList<>();
    private final Map<Transition, Integer> counts = new LinkedHashMap<>();

    public StateGraph(StateGroups groups, MobjType type, int currentState, StateTally tally) {
        this.groups = groups;
        this.type = type;
        this.tally = tally;
        var jumps = new Jumps(groups.tables(), type);
        Set<Integer> reached = new LinkedHashSet<>();
        MobjInfo info = groups.tables().info(type);
        StateGroup.LABELLED.forEach(
                group -> groups.statesOf(type, group).forEach(state -> reached.add(state.number())));
        Deque<Integer> waiting = new ArrayDeque<>(reached);
        reached.clear();
        waiting.add(currentState);
        List<Transition> known = new ArrayList<>(jumps.fromAnyState());
        tally.counts().keySet().stream()
                .sorted(Comparator.comparingInt(Transition::to))
                .forEach(seen -> waiting.add(seen.to()));
        known.forEach(jump -> waiting.add(jump.to()));
        while (!waiting.isEmpty()) {
            int number = waiting.remove();
            if (number != StateId.NULL && reached.add(number)) {
                for (Transition way : jumps.from(groups.tables().state(number))) {
                    known.add(way);
                    waiting.add(way.to());
                }
            }
        }
        known.forEach(way -> counts.put(way, 0));
        tally.counts().forEach((seen, count) -> counts.merge(asDrawn(seen), count, Integer::sum));
        for (StateGroup group : StateGroup.values()) {
            List<State> states = reached.stream()
                    .filter(number -> groupOf(number) == group)
                    .map(groups.tables()::state)
                    .toList();
            List<StateGroup> aliases = StateGroup.LABELLED.stream()
                    .filter(other ->
                            other != group && other.entry(info) != StateId.NULL && groupOf(other.entry(info)) == group)
                    .toList();
            if (!states.isEmpty()) {
                lanes.add(new Lane(group, aliases, states));
            }
        }
    }

    public StateTally tally() {
        return tally;
    }

    public List<Lane> lanes() {
        return Collections.unmodifiableList(lanes);
    }

    public StateGroup groupOf(int state) {
        return groups.of(type, state);
    }

    public State state(int number) {
        return groups.tables().state(number);
    }

    /** Every transition that can happen or has happened, with its count. */
    public Map<Transition, Integer> counts() {
        return Collections.unmodifiableMap(counts);
    }

    public boolean isLast(Transition transition) {
        Transition last = tally.last();
        return last != null && asDrawn(last).equals(transition);
    }

    /** The jumps, and the next-state links that leave their lane. */
    public List<Link> links() {
        Map<Link, Link> merged = new LinkedHashMap<>();
        counts.forEach((way, count) -> {
            StateGroup from = way.from() == ANY_STATE ? null : groupOf(way.from());
            StateGroup to = groupOf(way.to());
            if (way.to() != StateId.NULL && (from != to || way.cause() != StateCause.NEXT)) {
                merged.merge(
                        new Link(from, to, way.cause(), 0, false),
                        new Link(from, to, way.cause(), count, isLast(way)),
                        (one, other) ->
                                new Link(from, to, way.cause(), one.count() + other.count(), one.lit() || other.lit()));
            }
        });
        return List.copyOf(merged.values());
    }

    private Transition asDrawn(Transition seen) {
        var fromAnywhere = new Transition(ANY_STATE, seen.to(), seen.cause());
        return counts.containsKey(fromAnywhere) ? fromAnywhere : seen;
    }
}
