package org.ticscope.sim.extension.mind.file;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.extension.mind.file.nodes.FactNode;
import org.ticscope.sim.extension.mind.file.nodes.FactSet;
import org.ticscope.sim.extension.mind.file.nodes.GoalNode;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
import org.ticscope.sim.extension.mind.file.nodes.OperatorNode;
import org.ticscope.sim.extension.mind.file.nodes.PlannerNode;
import org.ticscope.sim.input.BadInputException;

/** The lines under one {@code planner}. */
final class PlannerGrammar {
    private final MindReader reader;
    private final TreeGrammar nodes;
    private final MindLine planner;
    private final List<String> facts;

    PlannerGrammar(MindReader reader, TreeGrammar nodes, MindLine planner) {
        this.reader = reader;
        this.nodes = nodes;
        this.planner = planner;
        this.facts = planner.children("fact").stream().map(MindLine::name).toList();
    }

    List<MindNode> children() {
        for (String keyword : List.of("fact", "goal", "action")) {
            int count = planner.children(keyword).size();
            if (!planner.children().isEmpty() && (count == 0 || count > PlannerNode.MOST_OF_EACH)) {
                reader.complaints.error(
                        planner.number(),
                        "a planner needs from 1 to " + PlannerNode.MOST_OF_EACH + " '" + keyword
                                + "' lines, and this has " + count);
            }
        }
        return nodes.parts(planner, Map.of("fact", this::fact, "goal", this::goal, "action", this::action), false);
    }

    private @Nullable MindNode fact(MindLine line) {
        reader.refuseChildren(line);
        return reader.parse(line, tokens -> {
            String name = tokens.name("the fact's name");
            if (facts.indexOf(name) != facts.lastIndexOf(name)) {
                throw new BadInputException("this planner has two facts called '" + name + "'");
            }
            Tokens sense = tokens.accept("=") ? tokens : reader.words.owns(name) ? new Tokens(name) : null;
            return new FactNode(
                    reader.head(line), name, sense == null ? null : reader.words.read(sense, Boolean.class));
        });
    }

    private @Nullable MindNode goal(MindLine line) {
        reader.refuseChildren(line);
        return reader.parse(line, tokens -> {
            int start = tokens.position();
            FactSet wants = factSet(tokens);
            String name = tokens.since(start);
            return new GoalNode(
                    reader.head(line),
                    name,
                    wants,
                    tokens.accept("if") ? reader.words.read(tokens, Boolean.class) : thought -> true);
        });
    }

    private @Nullable MindNode action(MindLine line) {
        FactSet needs = factSets(line.children("needs"));
        FactSet gives = factSets(line.children("gives"));
        if (line.children("gives").isEmpty()) {
            reader.complaints.error(line.number(), "an action needs a 'gives' line under it, or no plan could use it");
        }
        List<MindNode> steps = nodes.parts(line, Map.of("needs", read -> null, "gives", read -> null), true);
        return reader.parse(
                line,
                tokens -> new OperatorNode(
                        reader.head(line),
                        tokens.name("the action's name"),
                        needs,
                        gives,
                        reader.numberAfter("cost", 1, tokens),
                        steps));
    }

    private FactSet factSets(List<MindLine> lines) {
        lines.forEach(reader::refuseChildren);
        return lines.stream()
                .flatMap(line -> Stream.ofNullable(reader.parse(line, this::factSet)))
                .reduce(FactSet.EMPTY, FactSet::and);
    }

    private FactSet factSet(Tokens tokens) {
        FactSet set = FactSet.EMPTY;
        do {
            boolean isSo = !tokens.accept("not");
            set = set.with(facts.indexOf(MindReader.oneOf(facts, "fact", tokens)), isSo);
        } while (tokens.accept(",") || tokens.accept("and"));
        if ((set.yes() & set.no()) != 0 && facts.size() <= PlannerNode.MOST_OF_EACH) {
            throw new BadInputException("a fact cannot be both so and not so");
        }
        return set;
    }
}
