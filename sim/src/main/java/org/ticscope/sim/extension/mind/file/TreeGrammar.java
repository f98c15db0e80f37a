package org.ticscope.sim.extension.mind.file;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.mind.calls.Call;
import org.ticscope.sim.extension.mind.file.nodes.ActionNode;
import org.ticscope.sim.extension.mind.file.nodes.BlendNode;
import org.ticscope.sim.extension.mind.file.nodes.CompositeNode;
import org.ticscope.sim.extension.mind.file.nodes.CompositeNode.Manner;
import org.ticscope.sim.extension.mind.file.nodes.ConditionNode;
import org.ticscope.sim.extension.mind.file.nodes.DecoratorNode;
import org.ticscope.sim.extension.mind.file.nodes.DecoratorNode.Effect;
import org.ticscope.sim.extension.mind.file.nodes.MachineNode;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
import org.ticscope.sim.extension.mind.file.nodes.NodeHead;
import org.ticscope.sim.extension.mind.file.nodes.ParallelNode;
import org.ticscope.sim.extension.mind.file.nodes.PlannerNode;
import org.ticscope.sim.extension.mind.file.nodes.SetNode;
import org.ticscope.sim.extension.mind.file.nodes.UtilityNode;
import org.ticscope.sim.extension.mind.file.nodes.WaitNode;
import org.ticscope.sim.extension.mind.file.words.Catalogue;
import org.ticscope.sim.extension.mind.file.words.Invocation;
import org.ticscope.sim.extension.mind.file.words.MindVocabulary;
import org.ticscope.sim.extension.mind.file.words.Thought;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Spelling;
import org.ticscope.sim.text.Token;

/** The nodes that can stand anywhere: those of behaviour trees, the actions, and the heads of the other families. */
final class TreeGrammar {
    /** The keywords that belong under one other, with that one. */
    private static final Map<String, String> HOMES = Map.ofEntries(
            Map.entry("state", "a 'machine' or a 'state'"),
            Map.entry("when", "a 'machine' or a 'state'; a tree uses 'if' or 'while'"),
            Map.entry("after", "a 'state'"),
            Map.entry("on", "a 'state'"),
            Map.entry("option", "a 'utility'"),
            Map.entry("consider", "an 'option'"),
            Map.entry("fact", "a 'planner'"),
            Map.entry("goal", "a 'planner'"),
            Map.entry("action", "a 'planner'"),
            Map.entry("needs", "an 'action'"),
            Map.entry("gives", "an 'action'"));

    private static final List<String> BRANCHES = List.of(
            "sequence",
            "selector",
            "reactive",
            "random",
            "parallel",
            "while",
            "invert",
            "try",
            "repeat",
            "retry",
            "timeout",
            "cooldown",
            "machine",
            "utility",
            "planner",
            "blend");
    private static final List<String> LEAVES = List.of("wait", "set", "do", "succeed", "fail");

    private static final Expression<Thought> FOR_EVER = thought -> Double.MAX_VALUE;

    /** Reads one kind of line that is special to its parent. Null if it has a mistake. */
    @FunctionalInterface
    interface PartReader {
        @Nullable
        MindNode read(MindLine line);
    }

    private final MindReader reader;

    /** The subtrees that are being read, one inside another. */
    private final Set<String> entered = new HashSet<>();

    private final Set<String> used = new HashSet<>();
    private int depth;

    TreeGrammar(MindReader reader) {
        this.reader = reader;
    }

    /** Ordinary nodes. The other keywords are those that the caller has taken out, for suggestions. */
    List<MindNode> steps(List<MindLine> lines, Collection<String> others) {
        return each(lines, line -> node(line, others));
    }

    /** The lines under one that has parts of its own, and may have ordinary nodes too. */
    List<MindNode> parts(MindLine parent, Map<String, PartReader> parts, boolean takesSteps) {
        List<String> keywords = parts.keySet().stream().sorted().toList();
        return each(parent.children(), line -> {
            PartReader part = parts.get(line.keyword());
            if (part != null || takesSteps) {
                return part != null ? part.read(line) : node(line, keywords);
            }
            return reader.parseWhole(line, tokens -> {
                tokens.offer(() -> keywords);
                throw new BadInputException("a line under '" + parent.keyword() + "' starts with "
                        + English.listed(keywords.stream().map(Token::quoted).toList(), "or")
                        + Spelling.hint(line.keyword(), keywords));
            });
        });
    }

    private List<MindNode> each(List<MindLine> lines, PartReader read) {
        List<MindNode> nodes = new ArrayList<>();
        depth++;
        for (MindLine line : lines) {
            if (depth > MindLine.DEEPEST) {
                reader.complaints.error(
                        line.number(),
                        "nodes may be nested " + MindLine.DEEPEST + " deep at most, counting those of trees");
            } else if (!reader.isTooLarge() || !reader.complaints.hasErrors()) {
                Optional.ofNullable(read.read(line)).ifPresent(nodes::add);
            }
        }
        depth--;
        return nodes;
    }

    private @Nullable MindNode node(MindLine line, Collection<String> others) {
        String keyword = line.keyword();
        if (BRANCHES.contains(keyword)) {
            reader.requireChildren(line);
        } else if (LEAVES.contains(keyword) || Catalogue.ACTIONS.containsKey(keyword)) {
            reader.refuseChildren(line);
        }
        // What is under a line is read first, so that its mistakes are found even if the line has one.
        List<MindNode> children = switch (keyword) {
            case "machine" -> new MachineGrammar(reader, this, line).children();
            case "utility" -> new UtilityGrammar(reader, this).children(line);
            case "planner" -> new PlannerGrammar(reader, this, line).children();
            default -> steps(isKnown(keyword) ? line.children() : withoutParts(line), List.of());
        };
        return reader.parseWhole(line, tokens -> {
            tokens.offer(() -> keywords(others));
            if (!isKnown(keyword)) {
                throw new BadInputException(unknown(line, others));
            }
            tokens.name("a keyword");
            return node(reader.head(line), tokens, children);
        });
    }

    /** A state or an option under a misspelt keyword may well be in its right place. */
    private static List<MindLine> withoutParts(MindLine line) {
        return line.children().stream()
                .filter(child -> !HOMES.containsKey(child.keyword()))
                .toList();
    }

    private static boolean isKnown(String keyword) {
        return keyword.equals("if")
                || BRANCHES.contains(keyword)
                || LEAVES.contains(keyword)
                || Catalogue.ACTIONS.containsKey(keyword);
    }

    private static List<String> keywords(Collection<String> others) {
        return Stream.of(others, List.of("if"), BRANCHES, LEAVES, Catalogue.ACTIONS.keySet())
                .flatMap(Collection::stream)
                .toList();
    }

    private String unknown(MindLine line, Collection<String> others) {
        String keyword = line.keyword();
        if (HOMES.containsKey(keyword)) {
            return "'" + keyword + "' belongs directly under " + HOMES.get(keyword);
        }
        if (MindReader.DECLARATIONS.contains(keyword)) {
            return "'" + keyword + "' belongs at the left margin";
        }
        if (keyword.equals("else") || keyword.equals("elif")) {
            return "there is no '" + keyword
                    + "': put the choices under a 'selector', which takes the first that works";
        }
        if (reader.trees.containsKey(keyword)) {
            return "to run that tree, write 'do " + keyword + "'";
        }
        if (reader.words.owns(keyword) || Catalogue.isQuestion(keyword)) {
            return "'" + keyword
                    + "' is a value: start the line with 'if' to test it, or with 'set' to change what is remembered";
        }
        return "no node is called " + Token.quoted(keyword.isEmpty() ? line.text() : keyword)
                + Spelling.hint(keyword, keywords(others));
    }

    private MindNode node(NodeHead head, Tokens tokens, List<MindNode> children) {
        MindVocabulary words = reader.words;
        return switch (head.keyword()) {
            case "sequence", "selector", "reactive", "random" -> composite(head, tokens, children);
            case "parallel" ->
                new ParallelNode(
                        head, !tokens.accept("all") && tokens.accept("any"), MindReader.label(tokens), children);
            case "if", "while" ->
                new ConditionNode(
                        head, words.read(tokens, Boolean.class), head.keyword().equals("while"), children);
            case "succeed", "fail" -> {
                Boolean result = head.keyword().equals("succeed");
                yield new ConditionNode(head, thought -> result, false, List.of());
            }
            case "invert", "try" -> decorator(head, FOR_EVER, children);
            case "repeat", "retry" -> decorator(head, times(tokens), children);
            case "timeout", "cooldown" -> decorator(head, reader.duration(tokens), children);
            case "do" -> subtree(head, MindReader.oneOf(reader.trees.keySet(), "tree", tokens));
            case "wait" -> waiting(head, tokens);
            case "set" -> {
                String name = MindReader.oneOf(words.remembered(), "remembered value", tokens);
                tokens.expect("=");
                yield new SetNode(
                        head,
                        name,
                        words.remembered().indexOf(name),
                        words.read(tokens).expression());
            }
            case "machine" -> new MachineNode(head, MindReader.label(tokens), children);
            case "utility" ->
                new UtilityNode(head, MindReader.label(tokens), reader.numberAfter("inertia", 0, tokens), children);
            case "planner" -> new PlannerNode(head, MindReader.label(tokens), children);
            case "blend" -> new BlendNode(head, MindReader.label(tokens), children);
            default -> action(head, tokens);
        };
    }

    private static MindNode composite(NodeHead head, Tokens tokens, List<MindNode> children) {
        Manner manner = switch (head.keyword()) {
            case "reactive" -> Manner.REACTIVE;
            case "random" -> Manner.RANDOM;
            default -> Manner.RESUMING;
        };
        boolean isSelector = manner == Manner.RESUMING ? head.keyword().equals("selector") : tokens.accept("selector");
        if (manner != Manner.RESUMING && !isSelector && !tokens.accept("sequence")) {
            throw tokens.expected("'selector' or 'sequence'");
        }
        return new CompositeNode(head, isSelector, manner, MindReader.label(tokens), children);
    }

    private static MindNode decorator(NodeHead head, Expression<Thought> amount, List<MindNode> steps) {
        return new DecoratorNode(head, Values.constant(Effect.values(), head.keyword()), amount, "", steps);
    }

    private Expression<Thought> times(Tokens tokens) {
        if (tokens.accept("forever") || !tokens.hasNext()) {
            return FOR_EVER;
        }
        Expression<Thought> times = reader.words.read(tokens, Double.class);
        tokens.accept("times");
        return times;
    }

    private MindNode waiting(NodeHead head, Tokens tokens) {
        if (tokens.accept("until")) {
            return new WaitNode(head, reader.words.read(tokens, Boolean.class), false);
        }
        return tokens.accept("forever")
                ? new WaitNode(head, thought -> false, false)
                : new WaitNode(head, reader.duration(tokens), true);
    }

    private MindNode subtree(NodeHead head, String name) {
        return new DecoratorNode(head, Effect.DO, FOR_EVER, name, stepsOfTree(name));
    }

    private List<MindNode> stepsOfTree(String name) {
        if (!entered.add(name)) {
            throw new BadInputException(
                    "the tree '" + name + "' would be inside itself: use 'repeat' to go round again");
        }
        used.add(name);
        List<MindNode> steps =
                steps(Objects.requireNonNull(reader.trees.get(name)).children(), List.of());
        entered.remove(name);
        return steps;
    }

    void checkUnusedTrees() {
        reader.trees.forEach((name, line) -> {
            if (!used.contains(name)) {
                reader.complaints.warn(line.number(), "nothing runs this tree: add 'do " + name + "' where it belongs");
                stepsOfTree(name);
            }
        });
    }

    /** Its values may be in brackets, as they are in an expression. */
    private MindNode action(NodeHead head, Tokens tokens) {
        boolean bracketed =
                isOneBracket(head.text().substring(head.keyword().length()).strip()) && tokens.accept("(");
        Call call = Objects.requireNonNull(Catalogue.ACTIONS.get(head.keyword()));
        Invocation invocation = reader.words.readValues(head.keyword(), call, tokens);
        if (bracketed) {
            tokens.expect(")");
        }
        return new ActionNode(head, invocation);
    }

    /** Whether it starts with a bracket that is not closed before its end. */
    private static boolean isOneBracket(String text) {
        String signs = text.replaceAll("\"[^\"]*+\"", "_");
        int open = 0;
        for (int i = 0; i < signs.length() - 1; i++) {
            open += signs.charAt(i) == '(' ? 1 : signs.charAt(i) == ')' ? -1 : 0;
            if (open == 0) {
                return false;
            }
        }
        return true;
    }
}
