package org.ticscope.sim.play;

/** The releases of Doom 1.9's program that play differently. */
public enum GameVersion {
    DOOM_1_9("1.9"),
    ULTIMATE("ultimate"),
    FINAL("final"),
    FINAL2("final2");

    private final String flagValue;

    GameVersion(String flagValue) {
        this.flagValue = flagValue;
    }

    /** Its name after -gameversion. */
    public String flagValue() {
        return flagValue;
    }
}
