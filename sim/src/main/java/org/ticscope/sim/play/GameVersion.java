package org.ticscope.sim.play;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;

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

    /** The version after -gameversion. Doom 1.666 to 1.8 play as 1.9 does. */
    public static GameVersion named(String word) {
        for (GameVersion version : values()) {
            if (version.flagValue.equalsIgnoreCase(word)) {
                return version;
            }
        }
        if (List.of("1.666", "1.7", "1.8").contains(word)) {
            return DOOM_1_9;
        }
        throw new BadInputException("-gameversion is 1.9, ultimate, final or final2, not " + word + ".");
    }

    /** The version after a later port's -complevel, or null if that leaves it to the IWAD. */
    public static @Nullable GameVersion atComplevel(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "1", "2", "1.9", "doom2" -> DOOM_1_9;
            case "3", "ultimate" -> ULTIMATE;
            case "4", "final", "tnt", "plutonia" -> FINAL;
            case "vanilla" -> null;
            default ->
                throw new BadInputException(
                        "-complevel " + word
                                + " asks for the rules of Boom or another program. Ticscope plays Doom's: -complevel 2, 3 or 4.");
        };
    }

    /** Its name after -gameversion. */
    public String flagValue() {
        return flagValue;
    }
}
