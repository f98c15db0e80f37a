package org.ticscope.sim.info.patch;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.InputFiles;

/** A patch's text, read line by line, which knows where it is for the sake of messages. */
final class PatchText {
    private static final char DOS_END_OF_FILE = 26;
    private static final int JUDGED_CHARACTERS = 64;

    private final String name;
    private final String text;
    private int at;
    private int lineNumber;
    private int nextLineNumber = 1;

    PatchText(String name, byte[] bytes) {
        this.name = name;
        String raw = InputFiles.eightBitText(bytes);
        int end = raw.length();
        while (end > 0 && (raw.charAt(end - 1) == 0 || raw.charAt(end - 1) == DOS_END_OF_FILE)) {
            end--;
        }
        // Carriage returns count for nothing, unless they are the only line ends there are.
        this.text = raw.substring(0, end).replace("\r", raw.indexOf('\n') < 0 ? "\n" : "");
    }

    /** Only the start is judged: a Text block further on may hold anything. */
    boolean isBinary() {
        return text.lastIndexOf(0, JUDGED_CHARACTERS) >= 0;
    }

    boolean isBlank() {
        return text.isBlank();
    }

    boolean hasMore() {
        return at < text.length();
    }

    /** The next line, without the spaces around it. */
    String nextLine() {
        int end = text.indexOf('\n', at);
        end = end < 0 ? text.length() : end;
        String line = text.substring(at, end);
        at = end + 1;
        lineNumber = nextLineNumber++;
        // Web pages leave no-break spaces in what is copied from them, in UTF-8 or not.
        return line.replace("\302\240", " ")
                .replace('\240', ' ')
                .replace('\t', ' ')
                .strip();
    }

    /** A BEX string goes on for as long as its lines end in a backslash. */
    void skipContinuationOf(String line) {
        String last = line;
        while (last.endsWith("\\") && hasMore()) {
            last = nextLine();
        }
    }

    /** Passes over this many characters. False if the text ends first. */
    boolean skip(long count) {
        long end = at + count;
        for (; at < Math.min(end, text.length()); at++) {
            nextLineNumber += text.charAt(at) == '\n' ? 1 : 0;
        }
        return at >= end;
    }

    /** Puts the file and the current line before a message. */
    String here(String message) {
        return name + ", line " + lineNumber + ": " + message;
    }

    BadInputException refusal(String message) {
        return new BadInputException(here(message));
    }

    /** The number that a value starts with, in decimal or after 0x. What follows it is ignored, as Doom does. */
    int number(String value) {
        boolean hex = value.regionMatches(true, 0, "0x", 0, 2);
        int radix = hex ? 16 : 10;
        int start = hex ? 2 : 0;
        int end = value.startsWith("-") || value.startsWith("+") ? 1 : start;
        while (end < value.length() && Character.digit(value.charAt(end), radix) >= 0) {
            end++;
        }
        try {
            return (int) Long.parseLong(value, start, end, radix);
        } catch (NumberFormatException e) {
            throw new BadInputException(here("a number is needed, not " + quote(value) + "."), e);
        }
    }

    /** A number that picks a row of one of Doom's tables. */
    int row(String what, int number, int first, int last) {
        if (number < first || number > last) {
            throw refusal("there is no " + what + " " + number + ": Doom's are numbered " + first + " to " + last + "."
                    + (number > last ? " The patch may be for MBF or a later port." : ""));
        }
        return number;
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
