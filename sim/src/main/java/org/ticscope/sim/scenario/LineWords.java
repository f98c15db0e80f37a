package org.ticscope.sim.scenario;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.TextPlace;
import org.ticscope.sim.text.Token;

/** The words of one line, with its parameters filled in. Spaces and commas part them, and # starts a comment. */
public final class LineWords {
    private static final Pattern WORD = Pattern.compile("\\$\\{[^}]*+}|[^\\s,]++|(?<!\\S),(?![^\\s=])");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,10}");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?\\d{1,6}(\\.\\d{1,9})?");
    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\d_-]{0,39}");

    private final Source.Row row;
    private final Parameters parameters;
    private final List<Token> words;
    private int next;

    LineWords(Source.Row row, Parameters parameters) {
        this.row = row;
        this.parameters = parameters;
        words = Token.split(row.text(), WORD);
    }

    public boolean hasNext() {
        return next < words.size();
    }

    /** The next word in lower case, or "" at the end of the line. */
    public String peek() {
        return hasNext() ? textOf(words.get(next)).toLowerCase(Locale.ROOT) : "";
    }

    /** Whether the line has the form "x = ...". */
    boolean definesSymbol() {
        return words.size() > 1
                && words.get(0).text().length() == 1
                && words.get(1).text().equals("=");
    }

    /** Takes the next word if it is this one. */
    public boolean accept(String keyword) {
        boolean found = hasNext() && peek().equals(keyword);
        next += found ? 1 : 0;
        return found;
    }

    public void expect(String keyword) {
        if (!accept(keyword)) {
            throw expected("'" + keyword + "'");
        }
    }

    /** The next word as it was typed. {@code what} names it if it is missing. */
    public String next(String what) {
        if (!hasNext()) {
            throw expected(what);
        }
        return textOf(words.get(next++));
    }

    /** Reads the next word with a reader of its own, and gives a refusal its place in the text. */
    public <T> T read(String what, Function<String, T> reader) {
        String word = next(what);
        try {
            return reader.apply(word);
        } catch (BadInputException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    public MobjType type() {
        String kind = keyword("a kind of thing");
        return SymbolReader.typeNamed(kind)
                .orElseThrow(() -> error("'" + Token.shortened(kind) + "' is not a kind of thing"));
    }

    String keyword(String what) {
        return next(what).toLowerCase(Locale.ROOT);
    }

    public String name(String what) {
        if (!NAME.matcher(peek()).matches()) {
            throw expected(what + " (a letter, then letters, digits, - or _)");
        }
        return next(what);
    }

    boolean nextIsNumber() {
        return DECIMAL.matcher(peek()).matches() || NUMBER.matcher(peek()).matches();
    }

    public int integer(String what, int min, int max) {
        if (!NUMBER.matcher(peek()).matches()) {
            throw expected(what + " as a whole number");
        }
        long value = Long.parseLong(next(what));
        if (value < min || value > max) {
            throw error(what + " must be from " + min + " to " + max + ", not " + value);
        }
        return (int) value;
    }

    /** A height or a coordinate, in map units. */
    int units(String what) {
        return integer(what, -Drawing.MAX_EXTENT, Drawing.MAX_EXTENT);
    }

    public ScenePoint point() {
        return new ScenePoint(units("x"), units("y"));
    }

    boolean nextIsDirection() {
        return nextIsNumber() || English.COMPASS.contains(peek());
    }

    /** Degrees anticlockwise from east, typed as a number or a point of the compass. */
    double degrees() {
        if (English.COMPASS.contains(peek())) {
            return English.COMPASS.indexOf(keyword("a direction")) * 45.0;
        }
        if (!DECIMAL.matcher(peek()).matches()) {
            throw expected("degrees, or a direction such as north or south-west");
        }
        return Double.parseDouble(next("degrees"));
    }

    /** All that is left of the line, as free text. */
    public String rest() {
        String text = hasNext() ? row.text().substring(words.get(next).column() - 1) : "";
        TextPlace start = ahead();
        next = words.size();
        return parameters.fill(text, start);
    }

    /** The words that are left, as they were typed, without taking them. */
    String remaining() {
        return words.subList(next, words.size()).stream().map(Token::text).collect(Collectors.joining(" "));
    }

    void finish() {
        if (hasNext()) {
            throw expected("the end of the line");
        }
    }

    /** Where the word last taken stands. */
    public TextPlace where() {
        return row.where().atColumn(words.get(Math.max(0, next - 1)).column());
    }

    /** A refusal of the word last taken. */
    public BadInputException error(String cause) {
        return where().mistake(cause);
    }

    /** A refusal of the next word. */
    public BadInputException expected(String what) {
        return ahead().mistake("expected " + what + (hasNext() ? ", not " + Token.quoted(peek()) : ""));
    }

    private TextPlace ahead() {
        return row.where()
                .atColumn(hasNext() ? words.get(next).column() : row.text().length() + 1);
    }

    private String textOf(Token word) {
        return parameters.fill(word.text(), row.where().atColumn(word.column()));
    }
}
