package org.ticscope.sim.scenario;

import java.util.List;

/**
 * A value in a scenario that its user may set: a whole number in a range, or one of some words.
 *
 * @param value the value in force
 * @param choices the words allowed; empty for a number, and then {@code min} and {@code max} hold
 */
public record Parameter(
        String name, String value, String defaultValue, int min, int max, List<String> choices, String about) {
    public boolean isNumber() {
        return choices.isEmpty();
    }

    /** The allowed value that any number, such as a hash, selects. */
    public String pick(long selector) {
        return isNumber()
                ? Long.toString(min + Math.floorMod(selector, (long) max - min + 1))
                : choices.get(Math.floorMod(selector, choices.size()));
    }

    boolean allows(String candidate) {
        if (!isNumber()) {
            return choices.contains(candidate);
        }
        return candidate.matches("-?\\d{1,10}") && Long.parseLong(candidate) >= min && Long.parseLong(candidate) <= max;
    }

    String range() {
        return isNumber() ? "a whole number from " + min + " to " + max : "one of " + String.join(", ", choices);
    }
}
