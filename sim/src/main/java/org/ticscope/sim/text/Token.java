package org.ticscope.sim.text;

import java.util.List;
import java.util.regex.Pattern;

/** A word of a line, with its column from 1. Each language says by a pattern what its words are. */
public record Token(String text, int column) {
    private static final int MOST_SHOWN = 40;

    /** The words of a line, up to one that begins with # and so starts a comment. */
    public static List<Token> split(String line, Pattern word) {
        return word.matcher(line)
                .results()
                .map(found -> new Token(found.group(), found.start() + 1))
                .takeWhile(token -> !token.text.startsWith("#"))
                .toList();
    }

    /** A user's word, fit to stand in a message. */
    public static String shortened(String word) {
        return (word.length() > MOST_SHOWN ? word.substring(0, MOST_SHOWN) + "..." : word)
                .replaceAll("\\p{Cntrl}", "?");
    }

    public static String quoted(String word) {
        return "'" + shortened(word) + "'";
    }
}
