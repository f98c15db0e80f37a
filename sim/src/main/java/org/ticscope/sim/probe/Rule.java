package org.ticscope.sim.probe;

import java.util.List;

/** The tests that play makes, each named for what a true outcome means. Those that end a search, such as meeting a wall, are reported only when true. */
public enum Rule implements Topic {
    STATE_OVER("count ticsLeft, state state"),
    WAIT_OVER("count ticsLeft"),

    SECTOR_HEARD_NOISE("sector sector, mobj maker"),
    NOISE_MAKER_SHOOTABLE("mobj maker"),
    WAITS_IN_AMBUSH(""),
    PLAYER_ALIVE("player player, count health"),
    IN_FRONT("angle turn, angle facing, angle bearing"),
    CLOSE_BEHIND("length distance, length limit"),
    REJECT_FORBIDS("sector from, sector to"),
    WALL_BLOCKS_SIGHT("line line"),
    CLOSED_GAP_BLOCKS_SIGHT("line line, length sill, length lintel"),
    /** Heights above the eyes, at the target's distance. */
    WINDOW_STILL_OPEN("line line, length bottom, length top"),

    HAS_LIVE_TARGET("mobj target"),
    JUST_ATTACKED("bool fast"),
    HAS_MELEE_ATTACK(""),
    WITHIN_REACH("length distance, length reach"),
    HAS_RANGED_ATTACK(""),
    FREE_TO_FIRE("count moveCount, bool fast"),
    JUST_HIT(""),
    HAS_REACTED("count reactionTime"),
    WITHIN_VILE_RANGE("length distance, length range"),
    PREFERS_TO_PUNCH("length distance, length range"),
    DRAW_ALLOWS_FIRE("count draw, count needed"),
    MAY_SWITCH_PLAYER("count threshold"),
    KEEPS_DIRECTION("count moveCount, direction direction"),
    AXES_SWAPPED_BY_CHANCE("count draw, count above"),
    VERTICAL_GAP_LARGER("length vertical, length horizontal"),
    SWEEPS_ANTICLOCKWISE("count draw"),
    GROWLS("count draw, count below"),

    KEEPS_FIRING_BLIND("count draw, count below"),
    TARGET_STILL_ALIVE("mobj target"),
    STEERING_TIC("count gameTic"),
    CORPSE_AT_REST("mobj corpse"),
    CORPSE_CAN_RISE("mobj corpse"),
    CORPSE_IN_REACH("mobj corpse, length gap, length reach"),
    CORPSE_HAS_ROOM("mobj corpse"),
    TOO_MANY_SOULS("count souls, count limit"),
    IS_BOSS_HERE(""),
    ANY_PLAYER_ALIVE(""),
    LAST_OF_ITS_KIND("count others"),
    CUBE_ARRIVED("count callsLeft"),
    DEAD_LONG_ENOUGH("count tics, count needed"),
    RESPAWNING_TIC("count levelTime"),
    DRAW_ALLOWS_RESPAWN("count draw, count below"),

    NO_CLIPPING(""),
    /** Asked of each thing whose box overlaps the mover's. */
    THING_IS_SOLID("mobj thing, length bothRadii"),
    MISSILE_AT_ITS_HEIGHT("mobj thing, length missileBottom, length missileTop, length thingBottom, length thingTop"),
    MISSILE_MEETS_SHOOTER("mobj shooter"),
    SAME_SPECIES("mobj thing, mobj shooter"),
    LINE_IS_WALL("line line"),
    LINE_IS_IMPASSABLE("line line"),
    LINE_BLOCKS_MONSTERS("line line"),
    GAP_TALL_ENOUGH("length gap, length height, line line"),
    HEAD_CLEARS("length headroom, length height, line line"),
    STEP_LOW_ENOUGH("length step, length limit, line line"),
    DROP_SHALLOW_ENOUGH("length drop, length limit, line line"),
    MAY_TELEFRAG("mobj thing"),
    STILL_FITS("mobj mobj, length gap, length height"),
    HIT_THE_SKY(""),
    REACHED_FLOOR("length z, length floor"),
    FLOATS_TO_TARGET("length distance, length rise"),
    LINE_STOPS_SLIDE("line line"),

    LINE_STOPS_AIM("line line"),
    THING_WITHIN_AIM("mobj thing, ratio feet, ratio head, ratio lowest, ratio highest"),
    LINE_STOPS_SHOT("line line"),
    SHOT_HITS_THING("mobj thing, ratio feet, ratio head, ratio slope"),
    IMMUNE_TO_BLAST("mobj thing"),
    WITHIN_BLAST("mobj thing, count distance, count reach"),
    CAN_BE_HURT("count health"),
    FALLS_FORWARD(""),
    PLAYER_INVULNERABLE(""),
    FEELS_PAIN("count draw, count painChance"),
    CHARGE_IGNORES_PAIN(""),
    FREE_TO_RETARGET("count threshold, mobj target"),
    /** False for itself and for an arch-vile. */
    ATTACKER_CAN_BE_BLAMED("mobj source"),
    IN_FIRST_STANDING_STATE("state state"),
    OVERKILL("count health, count below"),

    ON_THE_GROUND("length z, length floor"),
    TRIGGER_PULLED("weapon weapon"),
    HAS_AMMO("count rounds, count needed"),
    LINE_STOPS_USE("line line"),
    TAKES_ITEM("mobj item, type type"),
    SUIT_LEAKS("count draw, count below"),
    FLOOR_BURNS_NOW("count levelTime, count damage"),
    ASKS_FOR_REBIRTH(""),

    MAY_TRIGGER_LINE("line line, count special"),
    USED_FROM_BEHIND("line line"),
    DOOR_IS_SECRET("line line"),
    /** The choice is a {@code LineSpecial.Lock}. */
    HAS_KEY("line line, choice lock"),
    TELEPORTER_CROSSED_FROM_BEHIND(""),
    MISSILE_AT_TELEPORTER(""),
    /** The count is of the sectors that have the tag. */
    NO_TELEPORT_DESTINATION("count tag, count sectors"),
    /** Asked when a body does not fit. */
    PLANE_BACKS_OFF("sector sector"),
    CRUSHING_TIC("count levelTime");

    private final List<Operand> operands;

    Rule(String operands) {
        this.operands = Operand.listOf(operands);
    }

    @Override
    public List<Operand> operands() {
        return operands;
    }
}
