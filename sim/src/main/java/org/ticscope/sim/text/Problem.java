package org.ticscope.sim.text;

import java.util.Locale;

/** Something to say about one line of source text. */
public record Problem(Severity severity, int line, String text) {
    /** How much it matters. */
    public enum Severity {
        /** The text cannot be assembled. */
        ERROR,
        /** It assembles, and will misbehave. */
        WARNING,
        /** It may be meant. */
        NOTE
    }

    /** The problem as compilers print it: "guard.ail:12: warning: ...". */
    public String in(String file) {
        return new TextPlace(file, line) + ": " + severity.name().toLowerCase(Locale.ROOT) + ": " + text;
    }
}
