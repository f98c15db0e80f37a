package org.ticscope.sim.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The meaning of one number in an event. */
public record Operand(Unit unit, String name) {
    /** How to read the number. */
    public enum Unit {
        COUNT,
        BOOL,
        /** A length, coordinate or speed in fixed point. */
        LENGTH,
        /** A slope or a fraction in fixed point. */
        RATIO,
        ANGLE,
        /** A mobj's id, or 0 for none. */
        MOBJ,
        /** A mobj's id, or a sector thinker's negative one. */
        THINKER,
        /** A line's number, or -1 for none. */
        LINE,
        SECTOR,
        /** A player, from 0. */
        PLAYER,
        STATE,
        TYPE,
        ACTION,
        SOUND,
        WEAPON,
        /** One of the eight compass steps from east, anticlockwise, or 8 for none. */
        DIRECTION,
        FLAGS,
        /** The ordinal of an enum that the topic names. */
        CHOICE
    }

    /** Reads a list such as "length distance, length reach". */
    public static List<Operand> listOf(String declaration) {
        List<Operand> operands = new ArrayList<>();
        for (String part : declaration.split(",", -1)) {
            String[] words = part.strip().split(" ", -1);
            if (words.length == 2) {
                operands.add(new Operand(Unit.valueOf(words[0].toUpperCase(Locale.ROOT)), words[1].intern()));
            }
        }
        return List.copyOf(operands);
    }
}
