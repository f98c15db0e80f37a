package org.ticscope.sim.debug.words;

import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ticscope.sim.input.BadInputException;

/** The words, numbers and signs of one line. A name may have hyphens in it, so a minus needs spaces. */
public final class Tokens {
    private static final int MAX_LENGTH = 2000;
    private static final int MAX_DEPTH = 40;
    private static final Pattern TOKEN = Pattern.compile(
            "\\s*+(0x[0-9a-fA-F]{1,8}+|\\d++(?:\\.\\d++)?|[A-Za-z_]\\w*+(?:-\\w++)*+|\"[^\"]*+\"|[<>!]=|[-+*/%=<>().,])");

    private final String text;
    private final Matcher matcher;
    private int at;
    private int depth;
    private int peekedAt = -1;
    private String peeked = "";

    public Tokens(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new BadInputException("this is longer than " + MAX_LENGTH + " characters");
        }
        this.text = text;
        this.matcher = TOKEN.matcher(text);
    }

    public boolean hasNext() {
        return !text.substring(at).isBlank();
    }

    /** The next token, or "" if there is none. */
    public String peek() {
        if (peekedAt != at) {
            peeked = matcher.region(at, text.length()).lookingAt() ? matcher.group(1) : "";
            peekedAt = at;
        }
        return peeked;
    }

    String peekSecond() {
        int before = at;
        String second = accept(peek()) ? peek() : "";
        at = before;
        return second;
    }

    public boolean accept(String token) {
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
        if (token.isEmpty() || !(Character.isLetter(token.charAt(0)) || token.charAt(0) == '_')) {
            throw expected(what);
        }
        accept(token);
        return token;
    }

    /** Takes all that is left, as it was typed. */
    public String rest() {
        String rest = text.substring(at).strip();
        at = text.length();
        return rest;
    }

    public void finish() {
        if (hasNext()) {
            throw expected("the end of the line");
        }
    }

    <T> T nested(Supplier<T> reader) {
        if (++depth > MAX_DEPTH) {
            throw new BadInputException("this is nested too deeply");
        }
        T read = reader.get();
        depth--;
        return read;
    }

    public BadInputException expected(String what) {
        String rest = text.substring(at).strip();
        return new BadInputException("expected " + what
                + (rest.isEmpty()
                        ? ", and the line ends"
                        : " at '" + rest.substring(0, Math.min(24, rest.length())) + "'"));
    }
}
