package org.ticscope.sim.debug.explain.ask;

/** What an answer comes down to, for programs and lessons to compare. */
public enum Cause {
    // Any question.
    NOT_A_MONSTER,
    DEAD,
    ASLEEP,
    /** A plug-in's brain, or a way of moving that is not Doom's, decided. */
    SCRIPTED,
    EDITED,

    // Why it did not see.
    REJECT,
    SIGHT_BLOCKED,
    FACING_AWAY,
    PLAYER_DEAD,
    /** Its round of the player slots ended before it reached anyone. */
    LOOK_SKIPPED,
    /** It has not looked yet, or not since the noise or the blow came. */
    NOT_LOOKED_YET,

    // Why it did not hear, or heard in vain.
    AMBUSH,
    NO_SHOT,
    SOUND_BLOCKED,
    SOUND_SHUT_OUT,
    SOUND_NOT_CONNECTED,
    NOISE_MAKER_DEAD,
    /** It was hurt in a standing state other than the first, and felt no pain. */
    HURT_BUT_STANDING,

    // It did wake.
    WOKE_BY_SIGHT,
    WOKE_BY_NOISE,
    WOKE_BY_DAMAGE,
    RAISED,
    /** It was awake from its start, as a spat lost soul is. */
    BORN_AWAKE,
    WAKES_LATER,

    // Attacking.
    ATTACKED,
    NO_TARGET,
    NO_SUCH_ATTACK,
    JUST_ATTACKED,
    OUT_OF_REACH,
    MOVE_COUNT,
    REACTION_TIME,
    TOO_FAR,
    TOO_CLOSE,
    UNLUCKY_DRAW,
    IN_PAIN,
    /** It is rising, or raising another. */
    BUSY,

    // The direction.
    DIAGONAL,
    AXIS,
    OLD_DIRECTION,
    SWEEP,
    REVERSE,
    BOXED_IN,
    BUMPED_A_LINE,
    NOT_CHOSEN_YET,
    /** A direction that it would have preferred could not be walked. */
    WAY_BLOCKED,
    /** A direction toward its target was left for last, as the reverse of its old one. */
    WOULD_REVERSE,

    // The target.
    SAW_TARGET,
    HEARD_TARGET,
    /** A player hurt it. */
    RETALIATION,
    /** Something other than a player hurt it. */
    INFIGHTING,
    /** Another attacker was ignored because of the lock. */
    LOCKED,
    /** It was hurt by an arch-vile, on whom nobody turns. */
    VILE_NOT_BLAMED,
    VILE_IGNORES_LOCK,
    /** A pain elemental passed it on. */
    INHERITED,
    /** It looked for a new target because its old one was dead. */
    OLD_TARGET_DIED,

    // Teleporting.
    TELEPORTED,
    NO_TELEPORTER,
    /** It has touched no teleporter's line, or has not got its centre across. */
    NOT_CROSSED,
    CROSSED_FROM_BEHIND,
    /** A monsters-only line and a player, or any line and a missile. */
    NOT_FOR_IT,
    LINE_USED_UP,
    /** It went over the line without touching it, or without clipping. */
    LINE_SKIPPED,
    NO_SUCH_TAG,
    NO_DESTINATION,
    DESTINATION_BLOCKED,

    // A shot.
    SHOT_HIT,
    IN_FLIGHT,
    WENT_WIDE,
    WENT_OVER,
    WENT_UNDER,
    FELL_SHORT,
    HIT_A_WALL,
    HIT_ANOTHER,
    DODGED,
    SAME_SPECIES,
    TARGET_IS_A_GHOST,
    /** Its line met the target, and the blockmap did not list the target there. */
    NOT_IN_BLOCKMAP,
    /** Random draws turned it from where it was aimed. */
    SPREAD,
    /** Autoaim found nothing, or something else. */
    AUTOAIM,

    // Damage.
    UNHURT,
    HURT_BY_MOBJ,
    /** A crusher or a floor. */
    HURT_BY_MAP,
    DAMAGE_TOTALS,
    /** One row of the log. */
    DAMAGE_ENTRY
}
