package org.ticscope.sim.extension.mind.file.nodes;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.mind.file.nodes.MindState.Cell;

/**
 * Goal-oriented action planning. It follows the cheapest plan for the first goal that is wanted, unmet and within reach,
 * and plans again whenever things are not as that plan expected.
 */
public final class PlannerNode extends MindNode {
    /** Of facts, of goals and of actions: each is a bit of a long. */
    public static final int MOST_OF_EACH = 64;

    /**
     * What it last decided.
     *
     * @param searches one for each goal that it tried, ending with any that found a plan
     * @param way that plan's sets of facts
     * @param why what made it plan
     * @param count how many times it has planned
     */
    public record Planning(
            List<PlanSearch> searches, List<PlanSearch.Reached> way, int tic, String why, int count, Grounds grounds) {
        public Optional<PlanSearch> found() {
            return way.isEmpty() ? Optional.empty() : Optional.of(searches.get(searches.size() - 1));
        }
    }

    /** What a plan was made from, as bits: the facts that were so, the goals to pursue and the actions that were barred. */
    public record Grounds(long facts, long goals, long barred) {}

    private record Memory(@Nullable Planning planning, long believed) {}

    private static final Memory BLANK = new Memory(null, 0);

    private final String name;
    private final List<FactNode> facts;
    private final List<GoalNode> goals;
    private final List<OperatorNode> actions;

    public PlannerNode(NodeHead head, String name, List<MindNode> children) {
        super(head, children);
        this.name = name;
        this.facts = children(FactNode.class);
        this.goals = children(GoalNode.class);
        this.actions = children(OperatorNode.class);
    }

    @Override
    public String name() {
        return name;
    }

    public Optional<Planning> planning(MindState state) {
        return Optional.ofNullable(memory(state).planning);
    }

    /** How many actions of the plan are behind it. */
    public int stepsDone(MindState state) {
        return state.get(this, Cell.COUNT);
    }

    private Memory memory(MindState state) {
        return Objects.requireNonNullElse(state.note(this, Memory.class), BLANK);
    }

    @Override
    NodeStatus run(Visit visit, boolean fresh) {
        MindState state = visit.state;
        if (fresh && memory(state).believed != 0) {
            state.setNote(this, new Memory(memory(state).planning, 0));
        }
        Grounds now = sense(visit);
        Planning planning = memory(state).planning;
        String why = planning == null ? "it had no plan" : reasonToReplan(planning, now, fresh, visit);
        if (planning == null || !why.isEmpty()) {
            planning = plan(now, why, planning == null ? 1 : planning.count + 1, visit);
        }
        if (planning.way.isEmpty()) {
            visit.remark(this, now.goals == 0 ? "no goal is wanted and unmet" : "no goal has a plan");
            return NodeStatus.of(now.goals == 0);
        }
        return follow(planning, now, visit);
    }

    private Grounds sense(Visit visit) {
        long believed = memory(visit.state).believed;
        long so = 0;
        for (int i = 0; i < facts.size(); i++) {
            so |= facts.get(i).isSo(visit, (believed >>> i & 1) != 0) ? 1L << i : 0;
        }
        long pursued = 0;
        for (int i = 0; i < goals.size(); i++) {
            GoalNode goal = goals.get(i);
            pursued |= goal.visit(visit) == NodeStatus.SUCCESS && !goal.wants().holdsIn(so) ? 1L << i : 0;
        }
        long barred = 0;
        for (int i = 0; i < actions.size(); i++) {
            barred |= actions.get(i).isBarred(visit.state) ? 1L << i : 0;
        }
        return new Grounds(so, pursued, barred);
    }

    /** "" if the plan still stands. An action whose effects have come about early counts as done. */
    private String reasonToReplan(Planning planning, Grounds now, boolean fresh, Visit visit) {
        List<PlanSearch.Reached> way = planning.way;
        int done = stepsDone(visit.state);
        if (fresh && !way.isEmpty()) {
            return "it was starting afresh";
        }
        if (now.barred != planning.grounds.barred) {
            return (now.barred & ~planning.grounds.barred) != 0
                    ? "an action had failed"
                    : "a barred action was free again";
        }
        if (done + 2 < way.size() && now.facts == way.get(done + 1).facts()) {
            visit.state.set(this, Cell.COUNT, ++done);
        }
        long expected = way.isEmpty() ? planning.grounds.facts : way.get(done).facts();
        if (now.facts != expected) {
            return "the facts had changed to "
                    + new FactSet(now.facts, ~now.facts).unmetIn(expected).text(facts);
        }
        return now.goals != planning.grounds.goals ? "its goals had changed" : "";
    }

    private Planning plan(Grounds now, String why, int count, Visit visit) {
        if (visit.isHeard()) {
            visit.remark(this, "it plans, since " + why);
        }
        actions.forEach(action -> action.workOutPrice(visit));
        List<OperatorNode> usable = actions.stream()
                .filter(action -> Double.isFinite(action.price(visit.state)))
                .toList();
        List<PlanSearch> searches = new ArrayList<>();
        List<PlanSearch.Reached> way = List.of();
        for (int i = 0; i < goals.size() && way.isEmpty(); i++) {
            if ((now.goals >>> i & 1) != 0) {
                visit.agent.line = goals.get(i).line();
                PlanSearch search = PlanSearch.of(goals.get(i), now.facts, usable, visit);
                searches.add(search);
                way = search.way();
            }
        }
        var planning = new Planning(List.copyOf(searches), way, visit.tic, why, count, now);
        visit.state.setNote(this, new Memory(planning, memory(visit.state).believed));
        visit.state.set(this, Cell.COUNT, 0);
        return planning;
    }

    private NodeStatus follow(Planning planning, Grounds now, Visit visit) {
        int next = stepsDone(visit.state) + 1;
        OperatorNode action = Objects.requireNonNull(planning.way.get(next).by());
        interruptAllBut(action, visit);
        if (action.visit(visit) != NodeStatus.SUCCESS) {
            return NodeStatus.RUNNING;
        }
        visit.state.setNote(this, new Memory(planning, action.gives().appliedTo(now.facts)));
        visit.state.set(this, Cell.COUNT, next);
        return next == planning.way.size() - 1 ? NodeStatus.SUCCESS : NodeStatus.RUNNING;
    }

    @Override
    public String progress(MindState state) {
        return planning(state).map(planning -> "plan " + planning.count).orElse("");
    }
}
