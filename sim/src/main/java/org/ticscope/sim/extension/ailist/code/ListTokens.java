package org.ticscope.sim.extension.ailist.code;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.Token;

/** Cuts source text into lines and words, and reads and writes quoted strings. */
final class ListTokens {
    /** Far more than a level's lists need, and little enough to assemble at every keystroke. */
    private static final int MOST_CHARACTERS = 4_000_000;

    private static final Pattern WORD =
            Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[\"#]|[^,()#\\p{javaWhitespace}\\p{Z}]++", Pattern.DOTALL);

    private ListTokens() {}

    static List<String> lines(String text) {
        if (text.length() > MOST_CHARACTERS) {
            throw new BadInputException("the text is longer than the limit of " + MOST_CHARACTERS + " characters");
        }
        return text.replace("\uFEFF", "").lines().toList();
    }

    /** The words before any comment. A quoted string is one word, with its quotes. */
    static List<String> of(String line) {
        List<String> words = Token.split(line, WORD).stream().map(Token::text).toList();
        if (words.contains("\"")) {
            throw new BadInputException("the string has no closing quote");
        }
        return words;
    }

    static boolean isQuoted(String word) {
        return word.startsWith("\"");
    }

    /** The UTF-8 bytes of a string, which may go without quotes when it needs no escapes. */
    static byte[] unquote(String word) {
        if (word.startsWith("\u201C")) {
            throw new BadInputException("write a string in straight quotes, not curly ones");
        }
        byte[] raw = word.getBytes(StandardCharsets.UTF_8);
        if (!isQuoted(word)) {
            return raw;
        }
        var bytes = new ByteArrayOutputStream();
        int at = 1;
        while (at < raw.length - 1) {
            byte next = raw[at++];
            if (next != '\\') {
                bytes.write(next);
                continue;
            }
            byte escape = raw[at++];
            if (escape == 'x'
                    && at + 2 < raw.length
                    && HexFormat.isHexDigit(raw[at])
                    && HexFormat.isHexDigit(raw[at + 1])) {
                bytes.write((HexFormat.fromHexDigit(raw[at]) << 4) | HexFormat.fromHexDigit(raw[at + 1]));
                at += 2;
            } else if (escape == 'n' || escape == '"' || escape == '\\') {
                bytes.write(escape == 'n' ? '\n' : escape);
            } else {
                throw new BadInputException(
                        "a string's escapes are \\n, \\\", \\\\ and \\x with two hexadecimal digits");
            }
        }
        return bytes.toByteArray();
    }

    static String quote(List<Integer> bytes) {
        var text = new StringBuilder("\"");
        for (int next : bytes) {
            if (next == '"' || next == '\\') {
                text.append('\\').append((char) next);
            } else if (next < ' ' || next > '~') {
                text.append(next == '\n' ? "\\n" : "\\x%02X".formatted(next));
            } else {
                text.append((char) next);
            }
        }
        return text.append('"').toString();
    }
}
