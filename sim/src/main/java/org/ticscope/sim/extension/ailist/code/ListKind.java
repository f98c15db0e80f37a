package org.ticscope.sim.extension.ailist.code;

/** What a list's id says about when it runs. */
public enum ListKind {
    /** Shipped for every level. */
    GLOBAL,
    /** Runs when it is given to a character. */
    CHARACTER,
    /** Runs on request, with no body. */
    CUTSCENE,
    /** Starts with the level, with no body, and waits during a cutscene. */
    BACKGROUND,
    /** Starts with the level, with no body, and runs during a cutscene too. */
    ENVIRONMENT;

    public static ListKind of(int id) {
        if (id <= 0x400) {
            return GLOBAL;
        }
        if (id < 0xC00) {
            return CHARACTER;
        }
        if (id < 0x1000) {
            return CUTSCENE;
        }
        return id < 0x1400 ? BACKGROUND : ENVIRONMENT;
    }

    public boolean startsWithLevel() {
        return this == BACKGROUND || this == ENVIRONMENT;
    }
}
