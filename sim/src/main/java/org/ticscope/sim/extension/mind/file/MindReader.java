package org.ticscope.sim.extension.mind.file;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Vocabulary;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
import org.ticscope.sim.extension.mind.file.nodes.NodeHead;
import org.ticscope.sim.extension.mind.file.nodes.SetNode;
import org.ticscope.sim.extension.mind.file.words.Catalogue;
import org.ticscope.sim.extension.mind.file.words.MindVocabulary;
import org.ticscope.sim.extension.mind.file.words.Thought;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.Spelling;
import org.ticscope.sim.text.Token;

/** Reads a whole mind file, and goes on after a mistake so that all are found at once. */
final class MindReader {
    static final int VERSION = 1;
    static final int MOST_NODES = 5000;
    static final int MOST_NAMES = 500;
    static final List<String> DECLARATIONS = List.of("version", "remember", "define", "tree");

    private static final Set<String> RESERVED = Set.of("and", "or", "not", "if", "it", "me", "done", "failed", "until");
    private static final Pattern UNKNOWN_NAME = Pattern.compile("nothing is called '([^']*)' here(; to subtract.*)?");

    /** Reads the rest of one line. */
    @FunctionalInterface
    interface Grammar<T> {
        T read(Tokens tokens);
    }

    final Complaints complaints = new Complaints();
    final MindVocabulary words = new MindVocabulary();
    final Map<String, MindLine> trees = new LinkedHashMap<>();

    private final MindSource source;
    private final TreeGrammar nodes = new TreeGrammar(this);
    private final Map<Integer, Tokens> supplied = new HashMap<>();
    private int nodeCount;

    MindReader(MindSource source) {
        this.source = source;
    }

    /** Has one line read from these tokens, which are collecting completions. */
    void supply(int line, Tokens tokens) {
        supplied.put(line, tokens);
    }

    /** It can be run only if there are no errors among the complaints. */
    MindFile read() {
        List<MindLine> lines = MindLine.of(source.lines(), complaints);
        if (!lines.isEmpty()
                && lines.get(0).keyword().equals("version")
                && parse(lines.get(0), this::version) == null) {
            return new MindFile(source, List.of(), List.of(), List.of(), 0);
        }
        List<MindNode> setUp = new ArrayList<>();
        List<MindLine> tops = new ArrayList<>();
        for (MindLine line : lines) {
            switch (line.keyword()) {
                case "version" -> {
                    if (line.number() != lines.get(0).number()) {
                        complaints.error(line.number(), "'version' must be the first line");
                    }
                    refuseChildren(line);
                }
                case "remember" ->
                    Optional.ofNullable(parse(line, tokens -> remember(line, tokens)))
                            .ifPresent(setUp::add);
                case "define" -> parse(line, tokens -> define(line, tokens));
                case "tree" -> parse(line, tokens -> tree(line, tokens));
                default -> tops.add(line);
            }
        }
        List<MindNode> roots = nodes.steps(tops, DECLARATIONS);
        int used = nodeCount;
        nodes.checkUnusedTrees();
        checkRoots(tops, roots);
        return new MindFile(source, words.remembered(), setUp, roots, used);
    }

    private Boolean version(Tokens tokens) {
        String version = tokens.rest();
        if (!version.equals(String.valueOf(VERSION))) {
            throw new BadInputException(
                    "this Ticscope reads mind files of version " + VERSION + ", and not " + Token.quoted(version));
        }
        return true;
    }

    private MindNode remember(MindLine line, Tokens tokens) {
        refuseChildren(line);
        String name = newName(tokens);
        try {
            Expression<Thought> first = tokens.accept("=") ? words.read(tokens).expression() : thought -> Nothing.NONE;
            return new SetNode(head(line), name, words.remembered().size(), first);
        } finally {
            words.remember(name);
        }
    }

    private Boolean define(MindLine line, Tokens tokens) {
        refuseChildren(line);
        words.define(newName(tokens), line.number(), tokens);
        return true;
    }

    private String newName(Tokens tokens) {
        String name = tokens.name("a name");
        if (RESERVED.contains(name) || Vocabulary.isConstant(name)) {
            throw new BadInputException("'" + name + "' is a word of the language: choose another name");
        }
        if (words.owns(name)) {
            throw new BadInputException("something is already called '" + name + "'");
        }
        if (words.ownNames() == MOST_NAMES) {
            throw new BadInputException("a mind may remember and define " + MOST_NAMES + " names, and no more");
        }
        return name;
    }

    private Boolean tree(MindLine line, Tokens tokens) {
        String name = tokens.name("the tree's name");
        if (trees.putIfAbsent(name, line) != null) {
            throw new BadInputException("there is already a tree called '" + name + "'");
        }
        requireChildren(line);
        return true;
    }

    private void checkRoots(List<MindLine> tops, List<MindNode> roots) {
        if (tops.isEmpty() && !complaints.hasErrors()) {
            complaints.error(
                    1,
                    trees.isEmpty()
                            ? "this mind has nothing to do: start with a node such as 'selector', 'machine', 'utility' or 'planner'"
                            : "nothing runs a tree: add a line such as 'do "
                                    + trees.keySet().iterator().next() + "' at the margin");
        }
        List<MindNode> commanding = roots.stream()
                .filter(root -> root.all().anyMatch(MindNode::givesOrders))
                .toList();
        commanding.stream()
                .skip(1)
                .forEach(root -> complaints.warn(
                        root.line(),
                        "this and line " + commanding.get(0).line()
                                + " both give orders in every tic: put them under a 'sequence' or a 'selector'"));
    }

    /** Reads a line, from after its keyword. Null if it has a mistake, which is then among the complaints. */
    <T> @Nullable T parse(MindLine line, Grammar<T> grammar) {
        return parseWhole(line, tokens -> {
            tokens.name("a keyword");
            return grammar.read(tokens);
        });
    }

    <T> @Nullable T parseWhole(MindLine line, Grammar<T> grammar) {
        if (complaints.isFull()) {
            return null;
        }
        try {
            Tokens given = supplied.remove(line.number());
            if (given == null && line.text().chars().filter(c -> c == '"').count() % 2 == 1) {
                throw new BadInputException("a quote is never closed");
            }
            Tokens tokens = given != null ? given : new Tokens(line.text());
            T read = grammar.read(tokens);
            tokens.finish();
            return read;
        } catch (BadInputException mistake) {
            complaints.error(line.number(), advised(String.valueOf(mistake.getMessage())));
            return null;
        }
    }

    private static String advised(String message) {
        Matcher unknown = UNKNOWN_NAME.matcher(message);
        if (!unknown.matches()) {
            return message;
        }
        String name = unknown.group(1);
        return Catalogue.ACTIONS.containsKey(name)
                ? "'" + name + "' does something, so it needs a line of its own"
                : message + "; a place or thing of the scene goes in quotes, as \"" + name
                        + "\", and a name of your own needs a 'remember' or a 'define'";
    }

    NodeHead head(MindLine line) {
        if (isTooLarge()) {
            throw new BadInputException(
                    "a mind may have " + MOST_NODES + " nodes, counting a tree each time that it is used");
        }
        return new NodeHead(nodeCount++, line.number(), line.keyword(), line.text());
    }

    boolean isTooLarge() {
        return nodeCount >= MOST_NODES;
    }

    void requireChildren(MindLine line) {
        if (line.children().isEmpty()) {
            complaints.error(line.number(), "'" + line.keyword() + "' needs lines indented under it");
        }
    }

    void refuseChildren(MindLine line) {
        if (!line.children().isEmpty()) {
            complaints.error(
                    line.children().get(0).number(),
                    "this is indented under '" + line.keyword() + "', which takes nothing under it");
        }
    }

    /** A number of tics, which may be given in seconds. */
    Expression<Thought> duration(Tokens tokens) {
        Expression<Thought> amount = words.read(tokens, Double.class);
        if (tokens.accept("seconds") || (tokens.peek().equals("second") && tokens.accept("second"))) {
            return thought -> {
                Object seconds = amount.in(thought);
                return seconds instanceof Double number ? (Object) (number * World.TICS_PER_SECOND) : seconds;
            };
        }
        if (!tokens.accept("tics") && tokens.peek().matches("tic|ticks?")) {
            tokens.accept(tokens.peek());
        }
        return amount;
    }

    /** The expression after a word, if that word comes next. */
    Expression<Thought> numberAfter(String word, double otherwise, Tokens tokens) {
        Double usual = otherwise;
        return tokens.accept(word) ? words.read(tokens, Double.class) : thought -> usual;
    }

    /** The quoted name that a node may have. */
    static String label(Tokens tokens) {
        String token = tokens.peek();
        return token.startsWith("\"") && tokens.accept(token) ? token.substring(1, token.length() - 1) : "";
    }

    /** One of some names that the file gives. */
    static String oneOf(Collection<String> known, String what, Tokens tokens) {
        tokens.offer(() -> known);
        String name = tokens.name("the name of a " + what);
        if (!known.contains(name)) {
            throw new BadInputException("there is no " + what + " called '" + name + "'" + Spelling.hint(name, known));
        }
        return name;
    }
}
