package org.ticscope.sim.extension.mind.file;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.ask.Cause;
import org.ticscope.sim.debug.explain.ask.Inquiry;
import org.ticscope.sim.extension.mind.MindTopic;
import org.ticscope.sim.extension.mind.file.nodes.CompositeNode;
import org.ticscope.sim.extension.mind.file.nodes.ConditionNode;
import org.ticscope.sim.extension.mind.file.nodes.ConsiderationNode;
import org.ticscope.sim.extension.mind.file.nodes.FactNode;
import org.ticscope.sim.extension.mind.file.nodes.MachineNode;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
import org.ticscope.sim.extension.mind.file.nodes.MindState;
import org.ticscope.sim.extension.mind.file.nodes.NodeStatus;
import org.ticscope.sim.extension.mind.file.nodes.OperatorNode;
import org.ticscope.sim.extension.mind.file.nodes.OptionNode;
import org.ticscope.sim.extension.mind.file.nodes.PlanSearch;
import org.ticscope.sim.extension.mind.file.nodes.PlannerNode;
import org.ticscope.sim.extension.mind.file.nodes.StateNode;
import org.ticscope.sim.extension.mind.file.nodes.TransitionNode;
import org.ticscope.sim.extension.mind.file.nodes.UtilityNode;
import org.ticscope.sim.extension.mind.file.words.NodeTopic;
import org.ticscope.sim.probe.Detail;
import org.ticscope.sim.probe.Topic;
import org.ticscope.sim.text.English;

/** What one turn's visits show about why a node did, or did not, run. */
final class NodeEvidence {
    private static final int MOST_QUOTED = 3;

    private final Inquiry inquiry;
    private final MindFile file;
    private final MindState state;
    private final Step think;
    private final Map<Integer, Step> visits = new HashMap<>();
    private final Set<String> said = new HashSet<>();

    NodeEvidence(Inquiry inquiry, MindFile file, Step think) {
        this.inquiry = inquiry;
        this.file = file;
        this.state = file.stateOf(inquiry.world, inquiry.mobj.id);
        this.think = think;
        think.all()
                .filter(step -> step.topic() == NodeTopic.NODE)
                .forEach(step -> visits.put(step.operand("node"), step));
    }

    Optional<Step> visitTo(MindNode node) {
        return Optional.ofNullable(visits.get(node.head().id()));
    }

    /** Follows the way down to a node, and asks the last one that was visited why it went no further. */
    void whyNot(MindNode wanted) {
        List<MindNode> way = wayTo(wanted, file.roots());
        int depth = way.size() - 1;
        while (depth > 0 && visitTo(way.get(depth)).isEmpty()) {
            depth--;
        }
        MindNode last = way.get(depth);
        Step visit = visitTo(last).orElse(think);
        if (last.equals(wanted)) {
            quote(visit);
            return;
        }
        MindNode next = way.get(depth + 1);
        String missed = "It did not reach " + wanted.quoted() + " at line " + wanted.line() + " " + Inquiry.when(think);
        if (next instanceof StateNode) {
            inAnotherState(way.subList(0, depth + 1), next, missed);
        } else if (next instanceof OptionNode option && last instanceof UtilityNode utility) {
            outscored(utility, option, visit, missed);
        } else if (next instanceof OperatorNode action && last instanceof PlannerNode planner) {
            notInThePlan(planner, action, visit, missed);
        } else {
            heldUp(last, next, visit, missed);
        }
    }

    private static List<MindNode> wayTo(MindNode wanted, List<MindNode> nodes) {
        for (MindNode node : nodes) {
            List<MindNode> rest = node.equals(wanted) ? List.of() : wayTo(wanted, node.children());
            if (node.equals(wanted) || !rest.isEmpty()) {
                return Stream.concat(Stream.of(node), rest.stream()).toList();
            }
        }
        return List.of();
    }

    private void heldUp(MindNode last, MindNode next, Step visit, String missed) {
        Optional<MindNode> instead = last.children().stream()
                .filter(child -> !child.isTest() || !child.isPart())
                .filter(child -> visitTo(child).isPresent())
                .max(Comparator.comparingInt(
                        child -> visitTo(child).orElseThrow().index()));
        if (instead.isEmpty()) {
            say(visit, missed + ". " + quoted(visit));
            return;
        }
        Step other = visitTo(instead.get()).orElseThrow();
        boolean skipped = last instanceof CompositeNode composite
                && composite.manner() == CompositeNode.Manner.RESUMING
                && next.line() < instead.get().line();
        if (skipped) {
            say(
                    other,
                    missed + ": the plain " + last.head().keyword() + " at line " + last.line()
                            + " went straight to line "
                            + instead.get().line() + ", which was running, and did not ask line " + next.line()
                            + " again. A reactive one would have.");
        } else {
            say(
                    other,
                    missed + ", as " + last.quoted() + " at line " + last.line() + " got no further than line "
                            + instead.get().line() + ". " + quoted(other));
        }
    }

    private void inAnotherState(List<MindNode> above, MindNode wanted, String missed) {
        MachineNode machine = above.stream()
                .filter(MachineNode.class::isInstance)
                .map(MachineNode.class::cast)
                .reduce((outer, inner) -> inner)
                .orElseThrow();
        Set<String> names = wanted.all()
                .filter(StateNode.class::isInstance)
                .map(MindNode::name)
                .collect(Collectors.toSet());
        List<Step> ways = Stream.<MindNode>concat(Stream.of(machine), machine.current(state).stream())
                .flatMap(owner -> owner.children(TransitionNode.class).stream())
                .filter(transition -> names.contains(transition.target()))
                .flatMap(transition -> visitTo(transition).stream())
                .toList();
        say(
                ways.isEmpty() ? visitTo(machine).orElse(think) : ways.get(0),
                missed + ", as it was in the state " + MachineNode.namesOf(machine.current(state)) + ", and not "
                        + wanted.name() + (ways.isEmpty() ? ". No transition that it asked leads there." : "."));
        ways.stream().limit(MOST_QUOTED).forEach(this::quote);
        howItCameToBeIn(machine);
    }

    private void howItCameToBeIn(MachineNode machine) {
        Set<Integer> lines = machine.all()
                .filter(TransitionNode.class::isInstance)
                .map(MindNode::line)
                .collect(Collectors.toSet());
        inquiry.last(event -> event.is(NodeTopic.TRANSITION)
                        && event.subject() == inquiry.mobj.id
                        && lines.contains(event.get("line")))
                .flatMap(change -> change.parent().stream()
                        .flatMap(visit -> visit.children().stream())
                        .filter(step ->
                                step.topic() == NodeTopic.NODE && step.operand("line") == change.operand("line"))
                        .findFirst())
                .ifPresent(taken -> say(taken, "It last changed state " + Inquiry.when(taken) + ". " + quoted(taken)));
    }

    private void outscored(UtilityNode utility, OptionNode option, Step visit, String missed) {
        Optional<Step> weakest = option.children(ConsiderationNode.class).stream()
                .min(Comparator.comparingDouble(each -> each.reading(state)
                        .map(ConsiderationNode.Reading::score)
                        .orElse(0.0)))
                .flatMap(this::visitTo);
        String winner = utility.chosen(state)
                .map(chosen -> ", and " + chosen.name() + " " + chosen.progress(state))
                .orElse("");
        say(
                weakest.orElse(visit),
                missed + ", as the option " + option.name() + " scored " + option.progress(state) + winner + ".");
        weakest.ifPresent(step -> say(step, "Its weakest consideration is at " + uncapitalised(quoted(step))));
    }

    private void notInThePlan(PlannerNode planner, OperatorNode action, Step visit, String missed) {
        PlannerNode.Planning planning = planner.planning(state).orElseThrow();
        Optional<PlanSearch> plan = planning.found();
        List<FactNode> facts = planner.children(FactNode.class);
        List<Step> unmet = IntStream.range(0, facts.size())
                .filter(i -> ((state.status(facts.get(i)) == NodeStatus.SUCCESS
                                                ? action.needs().no()
                                                : action.needs().yes())
                                        >>> i
                                & 1)
                        != 0)
                .boxed()
                .flatMap(i -> visitTo(facts.get(i)).stream())
                .toList();
        say(
                unmet.isEmpty() ? visit : unmet.get(0),
                missed + ", as " + plan.map(this::planWords).orElse("it had no plan") + ".");
        if (action.isBarred(state)) {
            say(visit, "The action " + action.name() + " has just failed, and is barred for a second.");
        }
        unmet.stream()
                .limit(MOST_QUOTED)
                .forEach(fact -> say(
                        fact, "The action " + action.name() + " needs otherwise at " + uncapitalised(quoted(fact))));
        planning.searches().stream()
                .filter(search -> search.end() == null)
                .limit(MOST_QUOTED)
                .forEach(search -> say(
                        visitTo(search.goal()).orElse(visit),
                        "For the goal " + search.goal().name() + " it " + search.result() + "."));
        plan.flatMap(found -> visitTo(found.goal()))
                .filter(goal -> !grounds(goal).isEmpty())
                .ifPresent(this::quote);
    }

    private String planWords(PlanSearch search) {
        return "its plan for the goal " + search.goal().name() + " was "
                + search.plan().stream().map(OperatorNode::name).collect(Collectors.joining(", then "));
    }

    /** The choices on the way down to a node that is running. */
    void why(MindNode running) {
        for (MindNode node : wayTo(running, file.roots())) {
            Step visit = visitTo(node).orElse(think);
            if (node instanceof MachineNode machine) {
                say(visit, "It is in the state " + MachineNode.namesOf(machine.current(state)) + ".");
                howItCameToBeIn(machine);
            } else if (node instanceof OptionNode) {
                say(
                        visit,
                        "The option " + node.name() + " scored " + node.progress(state)
                                + ", the best of those that could run.");
            } else if (node instanceof PlannerNode planner) {
                planner.planning(state)
                        .flatMap(PlannerNode.Planning::found)
                        .ifPresent(plan -> say(visit, English.capital(planWords(plan)) + "."));
            } else if (node instanceof ConditionNode
                    && visit.topic() == NodeTopic.NODE
                    && !grounds(visit).isEmpty()) {
                quote(visit);
            }
        }
    }

    void say(Step evidence, String text) {
        if (said.add(text)) {
            inquiry.say(Cause.SCRIPTED, evidence, text);
        }
    }

    private void quote(Step visit) {
        say(visit, quoted(visit));
    }

    /** Such as: Line 9: “while health < 30” fails: health, 60, is not less than 30. */
    static String quoted(Step visit) {
        if (visit.topic() != NodeTopic.NODE) {
            return visit.text();
        }
        List<String> grounds = grounds(visit);
        String verdict = Objects.requireNonNull(visit.event().detail()).pieces().stream()
                .map(Detail.Piece::text)
                .collect(Collectors.joining());
        return "Line " + visit.operand("line") + ": "
                + (grounds.isEmpty() ? visit.text() : verdict + ": " + String.join("; ", grounds) + ".");
    }

    private static String uncapitalised(String sentence) {
        return sentence.replaceFirst("^Line", "line");
    }

    /** The last few things that the node itself found out, leaving its children aside. */
    private static List<String> grounds(Step visit) {
        List<Step> own = visit.children().stream()
                .filter(step -> Set.<Topic>of(
                                NodeTopic.COMPARISON, NodeTopic.DEFINITION, NodeTopic.REMARK, MindTopic.CALL)
                        .contains(step.topic()))
                .toList();
        return own.stream()
                .skip(Math.max(0, own.size() - MOST_QUOTED))
                .map(Step::clause)
                .toList();
    }
}
