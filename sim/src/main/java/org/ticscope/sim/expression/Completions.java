package org.ticscope.sim.expression;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.ticscope.sim.input.BadInputException;

/**
 * The words that could replace the text from a start up to the caret. A function's ends in its opening bracket.
 *
 * @param words those that begin with what was typed, then those that have it inside
 */
public record Completions(int start, List<String> words) {
    /** Runs any reader of tokens on the text before the word at the caret, and sees what it would have taken next. */
    public static Completions at(String text, int caret, Consumer<Tokens> grammar) {
        int start = startOfWord(text, caret);
        String before = text.substring(0, start);
        if (start > Tokens.MAX_LENGTH || before.chars().filter(c -> c == '"').count() % 2 == 1) {
            return new Completions(start, List.of());
        }
        var tokens = new Tokens(before);
        Set<String> offered = tokens.collectOffers();
        try {
            grammar.accept(tokens);
        } catch (BadInputException unfinished) {
            // Text that is cut short is seldom whole, and the offers have been made by now.
        }
        return among(offered, text, caret);
    }

    /** Those of some words that suit the one being typed. */
    public static Completions among(Collection<String> offered, String text, int caret) {
        int start = startOfWord(text, caret);
        String typed = lower(text.substring(start, caret));
        return new Completions(
                start,
                offered.stream()
                        .filter(word -> typed.length() > 1
                                ? lower(word).contains(typed)
                                : lower(word).startsWith(typed))
                        .sorted(Comparator.comparing(
                                        (String word) -> !lower(word).startsWith(typed))
                                .thenComparing(Completions::lower))
                        .toList());
    }

    private static int startOfWord(String text, int caret) {
        int start = caret;
        while (start > 0 && isInWord(text.charAt(start - 1))) {
            start--;
        }
        while (start < caret && text.charAt(start) == '-') {
            start++;
        }
        return start;
    }

    private static boolean isInWord(char c) {
        return Character.isLetterOrDigit(c) || c == '_' || c == '-';
    }

    private static String lower(String word) {
        return word.toLowerCase(Locale.ROOT);
    }
}
