package org.ticscope.lessons.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ticscope.lessons.format.Passage;
import org.ticscope.lessons.format.Statement;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.words.EventSearch;
import org.ticscope.sim.debug.words.Formula;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.debug.words.Scope;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.text.Spelling;

/**
 * Markdown with its expressions worked out.
 *
 * @param targets what each "thing:" and "moment:" link stands for, by its destination
 */
public record Prose(String markdown, Map<String, Object> targets) {
    static final Prose EMPTY = plain("");

    static final Pattern BRACES = Pattern.compile("\\\\\\{|\\{([^{}]*+)}");
    private static final Pattern INLINE_MATH = Pattern.compile("\\$`([^`]++)`\\$");
    static final Pattern TERM = Pattern.compile("\\[\\[([^\\[\\]]++)]]");
    private static final Pattern LINK = Pattern.compile("]\\(<?((?:thing|moment):([^()<>\\s]++))>?\\)");

    /** Text in which no character is Markdown. */
    public static Prose plain(String text) {
        return new Prose(text.replaceAll("[\\\\`*_\\[\\]<>&#|!~]", "\\\\$0"), Map.of());
    }

    static Prose of(List<Passage> passages, Scope scope) {
        Map<String, Object> targets = new HashMap<>();
        List<String> lines = new ArrayList<>();
        for (Passage passage : passages) {
            lines.add(
                    passage.text().startsWith("```")
                            ? fenced(passage.text())
                            : passage.origin()
                                    .attempt(() -> link(fill(withFormulas(passage.text()), scope), scope, targets)));
        }
        return new Prose(withoutBlankEnds(String.join("\n", lines)), Map.copyOf(targets));
    }

    static Prose of(Statement statement, Scope scope) {
        return of(List.of(statement.passage()), scope);
    }

    /** A first line that is indented is code, and stays so. */
    private static String withoutBlankEnds(String text) {
        return text.replaceFirst("\\A\\s*\n", "").stripTrailing();
    }

    /** Puts each expression's value in its place. */
    static String fill(String text, Scope scope) {
        return BRACES.matcher(text)
                .replaceAll(use -> Matcher.quoteReplacement(
                        use.group(1) == null
                                ? "{"
                                : WorldValues.show(Formula.parse(use.group(1)).in(scope), scope.world())));
    }

    private static String link(String text, Scope scope, Map<String, Object> targets) {
        LINK.matcher(text).results().forEach(link -> {
            Object target = Formula.parse(link.group(2)).in(scope);
            boolean isMoment = link.group(1).startsWith("moment:");
            if (target != Nothing.NONE) {
                targets.put(link.group(1), isMoment ? EventSearch.cursorOf(target) : onTheMap(target));
            }
        });
        return TERM.matcher(text)
                .replaceAll(term ->
                        Matcher.quoteReplacement("[" + term.group(1) + "](term:" + Spelling.key(term.group(1)) + ")"));
    }

    static Object onTheMap(Object target) {
        if (target instanceof Subject || target instanceof Position) {
            return target;
        }
        throw Values.expected("a thing, a sector, a line or a place", target);
    }

    public boolean isEmpty() {
        return markdown.isEmpty();
    }

    private static String fenced(String block) {
        String opening = "```math\n";
        return block.startsWith(opening)
                ? "\n" + Typeset.markdown(block.substring(opening.length(), block.length() - "```".length()), true)
                        + "\n"
                : block;
    }

    static String withFormulas(String text) {
        return INLINE_MATH
                .matcher(text)
                .replaceAll(formula -> Matcher.quoteReplacement(Typeset.markdown(formula.group(1), false)));
    }
}
