package org.ticscope.sim.expression;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The words, numbers and signs of one line. A name may have hyphens in it, so a minus needs spaces. */
public final class Tokens {
    public static final int MAX_LENGTH = 2000;
    private static final int MAX_DEPTH = 40;
    private static final Pattern TOKEN = Pattern.compile(
            "\\s*+(0x[0-9a-fA-F]{1,8}+|\\d++(?:\\.\\d++)?|[A-Za-z_]\\w*+(?:-\\w++)*+|\"[^\"]*+\"|[<>!]=|->|[-+*/%=<>().,])");

    /** The habits of other languages, by the character at which reading stops. */
    private static final Map<Character, String> ADVICE = Map.of(
            '=', "; to compare, write one =",
            '&', "; write 'and'",
            '|', "; write 'or'",
            '!', "; write 'not'",
            '\'', "; a word goes in double quotes");

    private final String text;
    private final Matcher matcher;
    /** While completing: the words that the reader would have taken at the end of the text. */
    private @Nullable Set<String> offered;

    private int at;
    private int depth;
    private int peekedAt = -1;
    private String peeked = "";

    public Tokens(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new ExpressionException(
                    "this is longer than " + MAX_LENGTH + " characters", MAX_LENGTH, text.length());
        }
        this.text = text;
        this.matcher = TOKEN.matcher(text);
    }

    public boolean hasNext() {
        return position() < text.length();
    }

    /** Where the next token starts. */
    public int position() {
        int start = at;
        while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        return start;
    }

    /** The next token, or "" if there is none. */
    public String peek() {
        if (peekedAt != at) {
            peeked = matcher.region(at, text.length()).lookingAt() ? matcher.group(1) : "";
            peekedAt = at;
        }
        return peeked;
    }

    public String peekSecond() {
        int before = at;
        String second = accept(peek()) ? peek() : "";
        at = before;
        return second;
    }

    public boolean accept(String token) {
        if (isName(token)) {
            offer(() -> List.of(token));
        }
        boolean found = !token.isEmpty() && peek().equals(token);
        if (found) {
            at = matcher.end();
        }
        return found;
    }

    public void expect(String token) {
        if (!accept(token)) {
            throw expected("'" + token + "'");
        }
    }

    public String name(String what) {
        String token = peek();
        if (!isName(token)) {
            throw expected(what);
        }
        accept(token);
        return token;
    }

    /** Tells {@link Completions} of words that could come next. Keywords are offered by {@link #accept}. */
    public void offer(Supplier<? extends Collection<String>> words) {
        if (offered != null && !hasNext()) {
            offered.addAll(words.get());
        }
    }

    /** Takes all that is left, as it was typed. */
    public String rest() {
        String rest = text.substring(at).strip();
        at = text.length();
        return rest;
    }

    /** The text from an earlier position up to here. */
    public String since(int position) {
        return text.substring(position, at);
    }

    public void finish() {
        if (hasNext()) {
            throw expected("the end of the line");
        }
    }

    public ExpressionException expected(String what) {
        int start = position();
        String rest = text.substring(start).strip();
        return rest.isEmpty()
                ? new ExpressionException("expected " + what + ", and the line ends", start, start)
                : new ExpressionException(
                        "expected " + what + " at '" + rest.substring(0, Math.min(24, rest.length())) + "'"
                                + ADVICE.getOrDefault(rest.charAt(0), ""),
                        start,
                        start + Math.max(1, peek().length()));
    }

    /** A mistake in what has been read since an earlier position. */
    public ExpressionException mistake(int position, String message) {
        return new ExpressionException(message, position, at);
    }

    <T> T nested(Supplier<T> reader) {
        if (++depth > MAX_DEPTH) {
            throw new ExpressionException("this is nested too deeply", at, text.length());
        }
        T read = reader.get();
        depth--;
        return read;
    }

    Set<String> collectOffers() {
        offered = new LinkedHashSet<>();
        return offered;
    }

    private static boolean isName(String token) {
        return !token.isEmpty() && (Character.isLetter(token.charAt(0)) || token.charAt(0) == '_');
    }
}
