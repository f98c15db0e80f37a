package org.ticscope.lessons.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.text.Mistake;
import org.ticscope.sim.text.TextPlace;

/** Reads the statements of a fenced block. */
final class BlockReader {
    private static final Set<String> OPENERS = Set.of("what-if", "check", "starter", "solution");
    private static final Set<String> FOLLOWERS = Set.of("right-if", "if-wrong");
    private static final Set<String> LEADERS = Set.of("choice", "goal", "always", "mistake");
    private static final int MAX_DEPTH = 6;

    private final TextPlace first;
    private final List<String> lines;
    private final LessonFiles files;
    private int next;

    private BlockReader(TextPlace first, List<String> lines, LessonFiles files) {
        this.files = files;
        this.first = first;
        this.lines = lines;
    }

    static List<Statement> read(TextPlace first, List<String> lines, LessonFiles files) {
        return new BlockReader(first, lines, files).statements(null, 0);
    }

    private List<Statement> statements(@Nullable TextPlace opening, int depth) {
        if (opening != null && depth > MAX_DEPTH) {
            throw opening.mistake("blocks may be nested " + MAX_DEPTH + " deep at most");
        }
        List<Statement> statements = new ArrayList<>();
        while (skipBlanks()) {
            if (opening != null && lines.get(next).strip().equals("end")) {
                next++;
                return statements;
            }
            statements.add(statement(depth));
        }
        if (opening != null) {
            throw neverClosed(opening);
        }
        return statements;
    }

    private Statement statement(int depth) {
        TextPlace origin = first.plus(next);
        String line = lines.get(next++);
        String word = firstWord(line);
        var rest = new StringBuilder(line.strip().substring(word.length()).strip());
        List<Statement> body = new ArrayList<>();
        if (OPENERS.contains(word)) {
            body = statements(origin, depth + 1);
        } else if (word.equals("mind")) {
            Optional<String> fromFile = origin.attempt(() -> files.mindNamedBy(line));
            rest = fromFile.isPresent()
                    ? new StringBuilder(fromFile.get())
                    : rest.append('\n').append(rawLines(origin));
        } else if (word.equals("lists")) {
            rest = new StringBuilder(rawLines(origin));
        } else {
            while (next < lines.size()
                    && !lines.get(next).isBlank()
                    && indent(lines.get(next)) > indent(line)
                    && !FOLLOWERS.contains(firstWord(lines.get(next)))) {
                rest.append(' ').append(lines.get(next++).strip());
            }
            while (LEADERS.contains(word) && skipBlanks() && FOLLOWERS.contains(firstWord(lines.get(next)))) {
                body.add(statement(depth));
            }
        }
        return new Statement(origin, first.line() + next - 1, word, rest.toString(), List.copyOf(body));
    }

    private String rawLines(TextPlace opening) {
        int start = next;
        while (next < lines.size()) {
            if (lines.get(next++).strip().equals("end")) {
                return String.join("\n", lines.subList(start, next - 1)).stripIndent() + "\n";
            }
        }
        throw neverClosed(opening);
    }

    private boolean skipBlanks() {
        while (next < lines.size()
                && (lines.get(next).isBlank() || lines.get(next).strip().startsWith("#"))) {
            next++;
        }
        return next < lines.size();
    }

    private static Mistake neverClosed(TextPlace opening) {
        return opening.mistake("this is never closed: add a line that says 'end'");
    }

    private static String firstWord(String line) {
        return line.strip().split("\\s", 2)[0];
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }
}
