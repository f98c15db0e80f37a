package org.ticscope.sim.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Compares names as people type them, and finds the one that a misspelt name was meant to be. */
public final class Spelling {
    private static final int MOST_SLIPS = 3;

    private Spelling() {}

    /** A name as it is compared: without case, spaces or punctuation. */
    public static String key(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        var key = new StringBuilder(lower.length());
        for (int i = 0; i < lower.length(); i++) {
            char letter = lower.charAt(i);
            if (letter == '*') {
                key.append("star");
            } else if (Character.isLetterOrDigit(letter)) {
                key.append(letter);
            }
        }
        return key.toString();
    }

    /** What to add to an error about an unknown word: ": did you mean guard?", or "" if nothing is near. */
    public static String hint(String word, Collection<String> known) {
        return nearest(word, known)
                .map(other -> ": did you mean " + other + "?")
                .orElse("");
    }

    /** The known word that is fewest slips away, at one slip in three letters, or else the shortest that it begins. */
    public static Optional<String> nearest(String word, Collection<String> known) {
        String typed = key(word);
        int allowed = Math.min(MOST_SLIPS, typed.length() / 3);
        return known.stream()
                .filter(other -> Math.abs(key(other).length() - typed.length()) <= allowed)
                .filter(other -> slips(typed, key(other)) <= allowed)
                .min(Comparator.comparingInt(other -> slips(typed, key(other))))
                .or(() -> known.stream()
                        .filter(other -> allowed > 0 && key(other).startsWith(typed))
                        .min(Comparator.comparingInt(String::length)));
    }

    /** The edit distance, where two neighbours swapped count as one slip. */
    private static int slips(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replaced = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replaced, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
