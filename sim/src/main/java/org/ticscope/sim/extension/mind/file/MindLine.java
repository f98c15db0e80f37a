package org.ticscope.sim.extension.mind.file;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ticscope.sim.expression.Tokens;

/** One line of a mind file that says something, with the lines that are indented under it. */
record MindLine(int number, int indent, String text, List<MindLine> children) {
    static final int LONGEST_LINE = 500;
    static final int DEEPEST = 64;

    private static final int TAB = 4;
    private static final String DOUBLE_QUOTES = "\"“”„«»";
    private static final String SINGLE_QUOTES = "'‘’‚";

    /** What word processors make of signs. */
    private static final Map<Character, String> SIGNS =
            Map.of('→', "->", '−', "-", '–', "-", '‑', "-", '×', "*", '≤', "<=", '≥', ">=", '≠', "!=");

    private static final Pattern WORD = Pattern.compile("[\\w-]*+");

    /** The lines at the left margin. */
    static List<MindLine> of(List<String> lines, Complaints complaints) {
        var page = new MindLine(0, -1, "", new ArrayList<>());
        Deque<MindLine> open = new ArrayDeque<>(List.of(page));
        for (int number = 1; number <= lines.size() && !complaints.isFull(); number++) {
            String typed = lines.get(number - 1);
            String text = tidy(typed).strip();
            // Python's habit does no harm.
            text = text.endsWith(":") ? text.substring(0, text.length() - 1).strip() : text;
            if (text.isEmpty()) {
                continue;
            }
            var line = new MindLine(number, indentOf(typed), text, new ArrayList<>());
            while (open.element().indent >= line.indent) {
                open.pop();
            }
            List<MindLine> siblings = open.element().children;
            if (!siblings.isEmpty() && siblings.get(0).indent != line.indent) {
                complaints.error(
                        number,
                        "this is indented differently from line " + siblings.get(0).number
                                + ": line it up with a line above, or put it further in than the one before it");
            }
            if (text.length() > LONGEST_LINE) {
                complaints.error(
                        number, "a line may have " + LONGEST_LINE + " characters: name its parts with 'define'");
            } else if (open.size() > DEEPEST) {
                complaints.error(number, "lines may be nested " + DEEPEST + " deep at most");
            } else {
                siblings.add(line);
                open.push(line);
            }
        }
        return page.children;
    }

    private static int indentOf(String line) {
        int indent = 0;
        for (int i = 0; i < line.length() && isBlank(line.charAt(i)); i++) {
            char blank = line.charAt(i);
            indent += blank == '\t' ? TAB - indent % TAB : Character.isSpaceChar(blank) ? 1 : 0;
        }
        return indent;
    }

    private static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
    }

    /** A line without its comment, and with plain spaces, signs and quotes. */
    static String tidy(String line) {
        var tidy = new StringBuilder();
        for (int i = 0;
                i < line.length()
                        && line.charAt(i) != '#'
                        && !line.startsWith("//", i)
                        && tidy.length() <= Tokens.MAX_LENGTH;
                i++) {
            char c = line.charAt(i);
            if (DOUBLE_QUOTES.indexOf(c) >= 0 || SINGLE_QUOTES.indexOf(c) >= 0) {
                int end = closingQuote(line, i);
                tidy.append('"')
                        .append(line.substring(i + 1, end).replace('"', '”'))
                        .append(end < line.length() ? "\"" : "");
                i = end;
            } else {
                tidy.append(isBlank(c) ? " " : SIGNS.getOrDefault(c, String.valueOf(c)));
            }
        }
        return tidy.toString();
    }

    /** A straight quote is closed by another if there is one, so that curly ones can stand inside it. */
    private static int closingQuote(String line, int opening) {
        char quote = line.charAt(opening);
        int same = quote == '"' ? line.indexOf(quote, opening + 1) : -1;
        String family = DOUBLE_QUOTES.indexOf(quote) >= 0 ? DOUBLE_QUOTES : SINGLE_QUOTES;
        int end = opening + 1;
        while (end < line.length() && family.indexOf(line.charAt(end)) < 0) {
            end++;
        }
        return same >= 0 ? same : end;
    }

    String keyword() {
        return wordAt(0);
    }

    /** The word after the keyword, which is the name in a line that gives one. */
    String name() {
        return wordAt(text.length()
                - text.substring(keyword().length()).stripLeading().length());
    }

    private String wordAt(int start) {
        Matcher word = WORD.matcher(text).region(start, text.length());
        return word.lookingAt() ? word.group() : "";
    }

    List<MindLine> children(String keyword) {
        return children.stream()
                .filter(child -> child.keyword().equals(keyword))
                .toList();
    }
}
