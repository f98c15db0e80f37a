package org.ticscope.sim.probe;

import java.util.List;

/** Why a mobj goes from one state to another: the table's own link, or a jump that code makes. */
public enum StateCause {
    NEXT,
    WAKES,
    PROVOKED,
    IN_REACH,
    FIRES,
    GIVES_UP,
    CEASES_FIRE,
    FINDS_CORPSE,
    CHARGE_ENDS,
    PAIN,
    KILLED,
    OVERKILL,
    EXPLODES,
    CRUSHED,
    RAISED,
    MOVES,
    STOPS,
    SHOOTS,
    /** Any other code, an AI list or an edit. */
    SET;

    public static final List<StateCause> ALL = List.of(values());
}
