package org.ticscope.sim.probe;

import java.util.List;

/** Something that changed or happened. Marks are few enough to follow in live play; the rest are detail. */
public enum Fact implements Topic {
    LEVEL_LOADED(true, "count episode, count map"),
    LEVEL_LEFT(true, "bool secret"),
    SPAWNED(true, "mobj mobj, type type, length x, length y, length z"),
    REMOVED(true, "mobj mobj"),
    STATE_ENTERED(true, "mobj mobj, state from, state to, count tics, type type"),
    WOKE(true, "mobj mobj, mobj target"),
    ATTACKED(true, "mobj mobj, mobj target, bool melee"),
    TARGET_SET(true, "mobj mobj, mobj from, mobj to"),
    DAMAGED(true, "mobj mobj, mobj source, count damage, count health, mobj inflictor"),
    KILLED(true, "mobj mobj, mobj source, bool extreme, length heightBefore, length height"),
    CRUSHED_TO_GIBS(true, "mobj mobj, sector sector, length radiusBefore, length heightBefore"),
    RAISED(true, "mobj mobj, mobj vile, length heightBefore, length height, length radius"),
    RESPAWNED(true, "mobj corpse, mobj mobj"),
    TRACE_COLLECTED(true, "mobj mobj, count entries"),
    UNLINKED(false, "thinker thinker");

    private final boolean mark;
    private final List<Operand> operands;

    Fact(boolean mark, String operands) {
        this.mark = mark;
        this.operands = Operand.listOf(operands);
    }

    @Override
    public boolean isMark() {
        return mark;
    }

    @Override
    public List<Operand> operands() {
        return operands;
    }
}
