package org.ticscope.sim.info.patch;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;

/** A patch's text, read line by line, which knows where it is for the sake of messages. */
final class PatchText {
    private final String name;
    private final String text;
    private int at;
    private int lineNumber;
    private int nextLineNumber = 1;

    /** The text has no carriage returns, since a Text block does not count them. */
    PatchText(String name, String text) {
        this.name = name;
        this.text = text;
    }

    boolean hasMore() {
        return at < text.length();
    }

    String nextLine() {
        int end = text.indexOf('\n', at);
        end = end < 0 ? text.length() : end;
        String line = text.substring(at, end);
        at = end + 1;
        lineNumber = nextLineNumber++;
        return line;
    }

    int lineNumber() {
        return lineNumber;
    }

    /** Passes over the two strings of a Text block. False if the patch ends first. */
    boolean skipText(String oldLength, String newLength) {
        long end = at + lengthIn(oldLength) + lengthIn(newLength);
        for (; at < Math.min(end, text.length()); at++) {
            nextLineNumber += text.charAt(at) == '\n' ? 1 : 0;
        }
        return at >= end;
    }

    private static long lengthIn(String word) {
        return Integer.toUnsignedLong(Objects.requireNonNullElse(headingNumber(word), 0));
    }

    /** Puts the file and the current line before a message. */
    String here(String message) {
        return at(lineNumber, message);
    }

    String at(int line, String message) {
        return name + ", line " + line + ": " + message;
    }

    BadInputException refusal(String message) {
        return new BadInputException(here(message));
    }

    /** A value as it was meant: in decimal, or in hex after 0x. */
    static @Nullable Integer valueNumber(String word) {
        return word.regionMatches(true, 0, "0x", 0, 2) ? leadingNumber(word.substring(2), 16) : leadingNumber(word, 10);
    }

    /** A number in a heading, which every port reads with C's "%i": a leading 0 makes it octal. */
    static @Nullable Integer headingNumber(String word) {
        return word.matches("0\\d.*") ? leadingNumber(word, 8) : valueNumber(word);
    }

    /** The number that a word starts with, if any. What follows it is ignored, as Doom does. */
    static @Nullable Integer leadingNumber(String word, int radix) {
        int start = word.startsWith("-") || word.startsWith("+") ? 1 : 0;
        int end = start;
        int number = 0;
        for (; end < word.length() && word.charAt(end) <= 'z' && Character.digit(word.charAt(end), radix) >= 0; end++) {
            number = number * radix + Character.digit(word.charAt(end), radix);
        }
        if (end == start) {
            return null;
        }
        return word.startsWith("-") ? -number : number;
    }

    static String quote(String words) {
        return "\"" + (words.length() > 40 ? words.substring(0, 40) + "..." : words) + "\"";
    }

    /** The words of a line, between any of these separators. */
    static List<String> words(String line, String separators) {
        List<String> words = new ArrayList<>();
        for (var tokens = new StringTokenizer(line, separators); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        return words;
    }
}
