package org.ticscope.sim.extension.mind.file.nodes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.LongToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.mind.file.words.NodeTopic;
import org.ticscope.sim.extension.mind.file.words.Telling;

/**
 * One A* search over actions, from the facts as they stood to a goal.
 *
 * @param reached every set of facts that it came to, in order, from the start
 * @param end the one that meets the goal, or null if there is no plan
 */
public record PlanSearch(
        GoalNode goal,
        List<Reached> reached,
        Set<Integer> expanded,
        @Nullable Reached end) {
    /** It gives up when it has come to this many sets of facts. */
    public static final int MOST_REACHED = 2000;

    /**
     * A set of facts, and how the search came to it.
     *
     * @param cost of the actions so far
     * @param estimate of the cost that is left, which is never too high
     */
    public record Reached(
            int index, @Nullable Reached from, @Nullable OperatorNode by, long facts, double cost, double estimate) {}

    /** The way from the start to the goal, both included, or nothing. */
    public List<Reached> way() {
        Deque<Reached> way = new ArrayDeque<>();
        for (Reached at = end; at != null; at = at.from) {
            way.addFirst(at);
        }
        return List.copyOf(way);
    }

    public List<OperatorNode> plan() {
        return way().stream().flatMap(at -> Stream.ofNullable(at.by)).toList();
    }

    /** What came of it, as a clause. */
    public String result() {
        if (end == null) {
            return reached.size() >= MOST_REACHED
                    ? "gives up after " + MOST_REACHED + " sets of facts"
                    : "finds no plan";
        }
        return "finds " + plan().stream().map(OperatorNode::name).collect(Collectors.joining(", then "))
                + ", at a cost of " + Values.plain(end.cost);
    }

    // Rule NodeTopic.PLAN: Searching for a plan
    static PlanSearch of(GoalNode goal, long facts, List<OperatorNode> actions, Visit visit) {
        Telling told = visit.isHeard() ? new Telling().say("plans for ").name(goal.name()) : null;
        if (told != null) {
            visit.probe.detail(told);
        }
        visit.probe.enter(NodeTopic.PLAN, visit.agent.mobj.id, goal.line(), goal.id);
        // > take up the cheapest-looking set of facts and try each action on it, until one meets the goal @ EXTENSION
        PlanSearch search = search(goal, facts, ofUseFor(goal.wants(), actions), visit);
        if (told != null) {
            told.say(", and " + search.result());
        }
        visit.probe.leave(NodeTopic.PLAN, search.end != null);
        return search;
    }

    /** Those that give something that the goal wants, or that another of them needs. No cheapest plan has any other. */
    private static List<OperatorNode> ofUseFor(FactSet wants, List<OperatorNode> actions) {
        List<OperatorNode> useful = actions.stream()
                .filter(action -> action.gives().overlaps(wants))
                .toList();
        FactSet needed = useful.stream().map(OperatorNode::needs).reduce(wants, FactSet::and);
        return needed.equals(wants) ? useful : ofUseFor(needed, actions);
    }

    private static PlanSearch search(GoalNode goal, long facts, List<OperatorNode> actions, Visit visit) {
        // No action mends more of the goal than the widest, or costs less than the cheapest.
        double cheapest = actions.stream()
                .mapToDouble(action -> action.price(visit.state))
                .min()
                .orElse(0);
        int widest = actions.stream().mapToInt(action -> action.gives().size()).reduce(1, Math::max);
        LongToDoubleFunction estimate =
                at -> cheapest * Math.ceil((double) goal.wants().unmetIn(at).size() / widest);

        var start = new Reached(0, null, null, facts, 0, estimate.applyAsDouble(facts));
        List<Reached> reached = new ArrayList<>(List.of(start));
        Map<Long, Reached> best = new HashMap<>(Map.of(facts, start));
        Set<Integer> expanded = new HashSet<>();
        Queue<Reached> open = new PriorityQueue<>(Comparator.comparingDouble((Reached at) -> at.cost + at.estimate)
                .thenComparingDouble(Reached::estimate)
                .thenComparingInt(Reached::index));
        for (Reached at = start; at != null && reached.size() < MOST_REACHED; at = open.poll()) {
            if (Objects.requireNonNull(best.get(at.facts)).index != at.index) {
                continue;
            }
            expanded.add(at.index);
            tell(at, goal, visit);
            if (goal.wants().holdsIn(at.facts)) {
                return new PlanSearch(goal, List.copyOf(reached), Set.copyOf(expanded), at);
            }
            visit.spend(1);
            for (OperatorNode action : actions) {
                long after = action.gives().appliedTo(at.facts);
                double cost = at.cost + action.price(visit.state);
                Reached known = best.get(after);
                if (action.needs().holdsIn(at.facts) && (known == null || cost < known.cost)) {
                    var next = new Reached(reached.size(), at, action, after, cost, estimate.applyAsDouble(after));
                    reached.add(next);
                    best.put(after, next);
                    open.add(next);
                }
            }
        }
        return new PlanSearch(goal, List.copyOf(reached), Set.copyOf(expanded), null);
    }

    private static void tell(Reached at, GoalNode goal, Visit visit) {
        if (visit.isHeard()) {
            Telling told = at.by == null
                    ? new Telling().say("starts from the facts as they are")
                    : new Telling().say("looks on from ").name(at.by.name());
            told.say(": ")
                    .number(at.cost)
                    .say(" spent, and at least ")
                    .number(at.estimate)
                    .say(" to go");
            visit.report(NodeTopic.PLAN_STEP, at.by == null ? goal.line() : at.by.line(), told);
        }
    }
}
