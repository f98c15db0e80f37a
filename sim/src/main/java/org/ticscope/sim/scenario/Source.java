package org.ticscope.sim.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.TextPlace;

/** A scenario's text, read a line at a time. */
public final class Source {
    static final int MAX_LENGTH = 1 << 20;

    /** One line as it was typed, less its trailing spaces. */
    record Row(TextPlace where, String text) {}

    final Parameters parameters;
    private final String file;
    private final List<String> lines;
    private int next;

    Source(String file, String text, Parameters parameters) {
        if (text.length() > MAX_LENGTH) {
            throw tooLong(file);
        }
        this.file = file;
        this.parameters = parameters;
        this.lines = (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replaceAll("\\p{Zs}", " ") // Word processors and web pages put in no-break spaces.
                .lines()
                .map(String::stripTrailing)
                .toList();
    }

    static BadInputException tooLong(String file) {
        return new BadInputException(file + ": a scenario may be at most 1 MB long");
    }

    TextPlace start() {
        return new TextPlace(file, 1, 1);
    }

    /** The next line that says something, or null at the end of the text. */
    @Nullable
    LineWords nextStatement() {
        while (next < lines.size()) {
            var words = new LineWords(nextRow(), parameters);
            if (words.hasNext()) {
                return words;
            }
        }
        return null;
    }

    /** The lines up to the one that holds only the closing word, as they were typed. */
    List<Row> block(TextPlace opening, String closing) {
        List<Row> rows = new ArrayList<>();
        while (next < lines.size()) {
            Row row = nextRow();
            if (row.text.strip().equalsIgnoreCase(closing)) {
                return rows;
            }
            rows.add(row);
        }
        throw opening.mistake("this block is never closed: add a line that says '" + closing + "'");
    }

    /** A block for another reader, with parameters filled in and its indent taken off. */
    public String blockText(TextPlace opening, String closing) {
        return block(opening, closing).stream()
                        .map(row -> parameters.fill(row.text, row.where))
                        .collect(Collectors.joining("\n"))
                        .stripIndent()
                + "\n";
    }

    private Row nextRow() {
        String text = lines.get(next++);
        return new Row(new TextPlace(file, next, 1), text);
    }
}
