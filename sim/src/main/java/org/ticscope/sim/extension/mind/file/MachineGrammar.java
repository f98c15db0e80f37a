package org.ticscope.sim.extension.mind.file;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.extension.mind.file.nodes.HookNode;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
import org.ticscope.sim.extension.mind.file.nodes.StateNode;
import org.ticscope.sim.extension.mind.file.nodes.TransitionNode;
import org.ticscope.sim.extension.mind.file.nodes.TransitionNode.Cue;
import org.ticscope.sim.extension.mind.file.words.Thought;
import org.ticscope.sim.input.BadInputException;

/** The lines under one {@code machine}. */
final class MachineGrammar {
    private static final List<String> ENDS = List.of(TransitionNode.SUCCEED, TransitionNode.FAIL, TransitionNode.BACK);

    private final MindReader reader;
    private final TreeGrammar nodes;
    private final MindLine machine;
    private final Map<String, MindLine> states = new LinkedHashMap<>();
    private final Set<String> targets = new LinkedHashSet<>(ENDS);
    private final Set<String> firsts = new HashSet<>();
    private final Set<String> reached = new HashSet<>();

    MachineGrammar(MindReader reader, TreeGrammar nodes, MindLine machine) {
        this.reader = reader;
        this.nodes = nodes;
        this.machine = machine;
    }

    List<MindNode> children() {
        findStates(machine);
        if (states.isEmpty() && !machine.children().isEmpty()) {
            reader.complaints.error(machine.number(), "a machine needs a 'state' under it");
        }
        List<MindNode> children =
                nodes.parts(machine, Map.of("state", this::state, "when", line -> transition(line, machine)), false);
        if (!reader.complaints.hasErrors()) {
            states.values().stream()
                    .filter(state -> !firsts.contains(state.name()) && !isReached(state))
                    .forEach(state -> reader.complaints.warn(
                            state.number(), "no transition leads to the state '" + state.name() + "'"));
        }
        return children;
    }

    private void findStates(MindLine owner) {
        List<MindLine> inner = owner.children("state");
        inner.stream().findFirst().ifPresent(first -> firsts.add(first.name()));
        for (MindLine state : inner) {
            if (!targets.add(state.name())) {
                reader.complaints.error(
                        state.number(),
                        ENDS.contains(state.name())
                                ? "'" + state.name() + "' has a meaning of its own after an arrow: choose another name"
                                : "this machine already has a state called '" + state.name() + "'");
            }
            states.put(state.name(), state);
            findStates(state);
        }
    }

    private boolean isReached(MindLine state) {
        return reached.contains(state.name())
                || state.children("state").stream().anyMatch(this::isReached);
    }

    private @Nullable MindNode state(MindLine line) {
        TreeGrammar.PartReader transition = child -> transition(child, /* owner= */ line);
        List<MindNode> children = nodes.parts(
                line,
                Map.of("state", this::state, "when", transition, "after", transition, "on", inner -> hook(inner, line)),
                true);
        return reader.parse(
                line, tokens -> new StateNode(reader.head(line), tokens.name("the state's name"), children));
    }

    private @Nullable MindNode hook(MindLine line, MindLine state) {
        reader.requireChildren(line);
        List<MindNode> steps = nodes.steps(line.children(), List.of());
        return reader.parse(line, tokens -> {
            boolean isEntry = tokens.accept("enter");
            if (!isEntry && !tokens.accept("exit")) {
                throw tokens.expected("'enter' or 'exit'");
            }
            if (state.children("on").stream()
                    .anyMatch(other ->
                            other.number() < line.number() && other.name().equals(line.name()))) {
                throw new BadInputException("this state already has an 'on " + line.name() + "'");
            }
            return new HookNode(reader.head(line), isEntry, steps);
        });
    }

    private @Nullable MindNode transition(MindLine line, MindLine owner) {
        reader.refuseChildren(line);
        return reader.parse(line, tokens -> {
            Cue cue = line.keyword().equals("after")
                    ? Cue.TIME
                    : tokens.accept("done") ? Cue.DONE : tokens.accept("failed") ? Cue.FAILED : Cue.CONDITION;
            Expression<Thought> expression = switch (cue) {
                case CONDITION -> reader.words.read(tokens, Boolean.class);
                case TIME -> reader.duration(tokens);
                case DONE, FAILED -> thought -> Nothing.NONE;
            };
            if (!tokens.accept("->")) {
                throw tokens.expected("'->' and the name of a state");
            }
            String target = MindReader.oneOf(targets, "state", tokens);
            if (owner.number() == machine.number() && (cue != Cue.CONDITION || target.equals(TransitionNode.BACK))) {
                throw new BadInputException(
                        "'done', 'failed' and 'back' are about one state, so this belongs under a 'state'");
            }
            reached.add(target);
            return new TransitionNode(reader.head(line), cue, expression, target);
        });
    }
}
