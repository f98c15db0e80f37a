package org.ticscope.sim.input;

/** Something the user should know about input that was accepted. */
public record Notice(Kind kind, String text) {
    /** How much it matters. */
    public enum Kind {
        /** A plain fact, such as which patches are in force. */
        INFO,
        /** Something was ignored or is missing, and play is still Doom's. */
        WARNING,
        /** Play may differ from Doom's. */
        NOT_EXACT
    }

    public static Notice info(String text) {
        return new Notice(Kind.INFO, text);
    }

    public static Notice warning(String text) {
        return new Notice(Kind.WARNING, text);
    }

    public static Notice notExact(String text) {
        return new Notice(Kind.NOT_EXACT, text);
    }
}
