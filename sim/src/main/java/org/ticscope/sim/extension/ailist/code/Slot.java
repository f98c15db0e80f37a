package org.ticscope.sim.extension.ailist.code;

import java.util.Locale;

/** What one operand of a command means, and how many bytes it takes. */
public enum Slot {
    LABEL(1),
    CHR(1),
    LIST(2),
    PAD(2),
    PATH(1),
    TAG(1),
    TEXT(2),
    TIME(3),
    DIST(2),
    RANGE(1),
    ANGLE(1),
    HEALTH(1),
    VALUE(1),
    MASK(4),
    BANK(1),
    WANT(1),
    OP(1),
    DOOR(1),
    MODE(2),
    ENTITY(2),
    /** A byte that changes what a command does if it is not 0. Source text may leave it out. */
    OPTION(1),
    /** What an entity is when the mode asks for a compass direction. */
    DIRECTION(2),
    /** A byte that the game ignores. Source text may leave it out. */
    SPARE(1),
    /** Any number of bytes, then a zero. */
    STRING(1);

    private final int bytes;

    Slot(int bytes) {
        this.bytes = bytes;
    }

    int bytes() {
        return bytes;
    }

    boolean isOptional() {
        return this == OPTION || this == SPARE;
    }

    long largest() {
        return (1L << (8 * bytes)) - 1;
    }

    /** The word for it in messages and help. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
