package org.ticscope.sim.probe;

import java.util.List;

/** Something that changed or happened. Marks are few enough to follow in live play; the rest are detail. */
public enum Fact implements Topic {
    LEVEL_LOADED(true, "count episode, count map"),
    LEVEL_LEFT(true, "bool secret"),
    SPAWNED(true, "mobj mobj, type type, length x, length y, length z"),
    REMOVED(true, "mobj mobj"),
    /** Reported before the state's action runs. The choice is a {@link StateCause}. */
    STATE_ENTERED(true, "mobj mobj, state from, state to, count tics, type type, choice cause"),
    WOKE(true, "mobj mobj, mobj target"),
    ATTACKED(true, "mobj mobj, mobj target, bool melee"),
    WEAPON_FIRED(true, "mobj mobj, weapon weapon"),
    SHOT_FIRED(true, "mobj mobj, angle angle, length range, ratio slope, length muzzleZ"),
    TARGET_SET(true, "mobj mobj, mobj from, mobj to"),
    DAMAGED(true, "mobj mobj, mobj source, count damage, count health, mobj inflictor"),
    KILLED(true, "mobj mobj, mobj source, bool extreme, length heightBefore, length height"),
    CRUSHED_TO_GIBS(true, "mobj mobj, sector sector, length radiusBefore, length heightBefore"),
    RAISED(true, "mobj mobj, mobj vile, length heightBefore, length height, length radius"),
    RESPAWNED(true, "mobj corpse, mobj mobj"),
    TELEPORTED(true, "mobj mobj, length fromX, length fromY, length toX, length toY"),
    /** The choice is a {@code TracePurpose}. */
    TRACE_COLLECTED(true, "mobj mobj, count entries, choice purpose"),
    /** The choice is an {@code InterceptsOverflow.Variable}. */
    MEMORY_OVERWRITTEN(true, "mobj mobj, count entry, count word, choice variable, count before, count after"),
    /** The choice is a {@code SpecialLines.Victim}. */
    SPECIAL_LINES_OVERRAN(true, "mobj mobj, count lines, line line, choice victim, count address"),
    /** Sight was vetoed by a bit from beyond the end of a short REJECT table. */
    REJECT_OVERRAN(true, "mobj mobj, mobj target, sector from, sector to"),

    UNLINKED(false, "thinker thinker"),
    /** For the person at the screen only. */
    SOUND_PLAYED(false, "mobj mobj, sound sound"),
    /** A first look that starts just after the lone player's slot ends before it reaches them. */
    LOOK_SKIPPED(false, "player player"),
    SIGHT_WINDOW(false, "length eyeZ, length targetBottom, length targetTop"),
    SIGHT_OPENING(false, "line line, ratio fraction, length sill, length lintel"),
    /** The first sector has -1 for its line and origin. */
    NOISE_REACHED(false, "sector sector, count blocksCrossed, line line, sector from"),
    /** The choice is a {@code Hearing.Barrier}. */
    NOISE_STOPPED(false, "line line, sector from, choice barrier"),
    REACTION_TIME_SET(false, "mobj mobj, count reactionTime"),
    THRESHOLD_SET(false, "mobj mobj, count threshold"),
    TURNED(false, "mobj mobj, angle from, angle to"),
    FACED(false, "mobj mobj, mobj target, angle from, angle to"),
    GAVE_UP(false, "mobj mobj"),
    FIRING_ODDS(false, "length distance, count discount, bool halved, count cap, count needed"),
    /** There is none, or it would be a reversal. The choice is a {@code Walking.Candidate}. */
    DIRECTION_SKIPPED(false, "direction direction, choice candidate"),
    DIRECTION_CHOSEN(false, "mobj mobj, direction direction, count moveCount"),
    FLOATED(false, "mobj mobj, length rise, length z"),
    CEASED_FIRE(false, "mobj mobj"),
    NO_LONGER_SOLID(false, "mobj mobj"),

    CELL_SEARCHED_FOR_THINGS(false, "count column, count row, bool inGrid"),
    CELL_SEARCHED_FOR_LINES(false, "count column, count row, bool inGrid"),
    LINE_STRADDLED(false, "line line, length sill, length lintel"),
    MOVED(false, "mobj mobj, length x, length y"),
    MOMENTUM_SET(false, "mobj mobj, length momX, length momY, length momZ"),
    SLOWED_BY_FRICTION(false, "mobj mobj, length momX, length momY"),
    PULLED_BY_GRAVITY(false, "mobj mobj, length momZ"),
    HIT_CEILING(false, "mobj mobj, length ceiling"),
    SLID_ALONG(false, "mobj mobj, line line, length momX, length momY"),
    STRUCK(false, "mobj mobj, mobj thing"),
    CHARGE_ENDED(false, "mobj mobj"),
    KNOCKED_BACK(false, "mobj mobj, angle direction, length speed, count mass"),

    WALK_STALLED(false, "count column, count row, count step"),
    /** Entries count from 1. */
    INTERCEPT_ADDED(false, "count entry, ratio fraction, line line, mobj thing"),
    INTERCEPT_VISITED(false, "count entry, ratio fraction, line line, mobj thing"),
    /** It is in a searched cell, and the ray does not cross its diagonal. */
    THING_BESIDE_TRACE(false, "mobj thing, length radius"),

    ARMOR_ABSORBED(false, "player player, count saved, count armorLeft"),
    PULLED_BY_SAW(false, "mobj mobj"),
    FROZEN_BY_TELEPORT(false, "mobj mobj, count ticsLeft"),
    WEAPON_CHANGED(false, "player player, weapon weapon"),
    SECRET_FOUND(false, "player player, sector sector"),

    SECTOR_THINKER_STARTED(false, "thinker thinker, sector sector"),
    SECTOR_THINKER_FINISHED(false, "thinker thinker, sector sector"),
    MOVING_DOOR_PUSHED(false, "thinker thinker, sector sector"),
    PLANE_MOVED(false, "sector sector, bool ceiling, length from, length to"),
    LIGHT_SET(false, "sector sector, count light");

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
