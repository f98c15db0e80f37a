package org.ticscope.sim.extension.ailist.code;

import java.util.Map;
import java.util.Optional;

/** The operand values that have a meaning of their own, and their names in source text. */
public final class Codes {
    public static final int SELF = 0xFD;
    public static final int PRESET = 0xFC;
    public static final int PLAYER = 0xF8;
    public static final int TARGET = 0xF6;

    /** Whichever of two co-operating players is meant. Here it is the player. */
    public static final int EITHER_PLAYER = 0xF2;
    /** Character numbers run from 0 to this. */
    public static final int LAST_CHR = 0xEF;

    public static final int PRESET_PAD = 9000;
    public static final int IDLE_LIST = 0;

    public static final int AT_PLAYER = 0x1;
    public static final int AHEAD = 0x2;
    public static final int AT_CHR = 0x4;
    public static final int AT_PAD = 0x8;
    public static final int AT_DIRECTION = 0x10;
    public static final int AIM_ONLY = 0x20;
    public static final int ONE_SHOT = 0x80;
    public static final int AT_TARGET = 0x200;

    public static final int CLOSED = 1;
    public static final int OPEN = 2;
    public static final int CLOSING = 4;
    public static final int OPENING = 8;

    private static final Map<String, Integer> CHARACTERS =
            Map.of("self", SELF, "preset", PRESET, "player", PLAYER, "target", TARGET);
    private static final Map<String, Integer> LISTS =
            Map.of("idle", IDLE_LIST, "patrol", 0x1, "guard", 0x6, "alerted", 0x7, "combat", 0xC);
    private static final Map<String, Integer> MODES = Map.of(
            "player",
            AT_PLAYER,
            "ahead",
            AHEAD,
            "chr",
            AT_CHR,
            "pad",
            AT_PAD,
            "direction",
            AT_DIRECTION,
            "aim_only",
            AIM_ONLY,
            "one_shot",
            ONE_SHOT,
            "target",
            AT_TARGET);
    private static final Map<String, Integer> DOORS =
            Map.of("closed", CLOSED, "open", OPEN, "closing", CLOSING, "opening", OPENING);

    private Codes() {}

    /** Whether a mode's entity is a compass direction: anything else that the mode names comes first. */
    public static boolean aimsAtDirection(int mode) {
        return (mode & (AT_DIRECTION | AT_PAD | AT_PLAYER | AT_CHR | AT_TARGET)) == AT_DIRECTION;
    }

    static Map<String, Integer> namesFor(Slot slot) {
        return switch (slot) {
            case CHR, ENTITY -> CHARACTERS;
            case LIST -> LISTS;
            case PAD -> Map.of("preset", PRESET_PAD);
            case MODE -> MODES;
            case DOOR -> DOORS;
            case OP -> Map.of("below", 0, "above", 1);
            case WANT -> Map.of("false", 0, "true", 1);
            default -> Map.of();
        };
    }

    /** The name that source text has for a value, if any. */
    public static Optional<String> nameOf(Slot slot, int value) {
        return namesFor(slot).entrySet().stream()
                .filter(entry -> entry.getValue() == value)
                .map(Map.Entry::getKey)
                .findAny();
    }
}
