package org.ticscope.sim.info;

import java.util.List;

/** The columns of the mobj-type table, in Doom's order, each with its name in DeHackEd. */
public enum MobjField {
    EDITOR_NUMBER("ID #"),
    SPAWN_STATE("Initial frame"),
    SPAWN_HEALTH("Hit points"),
    SEE_STATE("First moving frame"),
    SEE_SOUND("Alert sound"),
    REACTION_TIME("Reaction time"),
    ATTACK_SOUND("Attack sound"),
    PAIN_STATE("Injury frame"),
    PAIN_CHANCE("Pain chance"),
    PAIN_SOUND("Pain sound"),
    MELEE_STATE("Close attack frame"),
    MISSILE_STATE("Far attack frame"),
    DEATH_STATE("Death frame"),
    EXTREME_DEATH_STATE("Exploding frame"),
    DEATH_SOUND("Death sound"),
    SPEED("Speed"),
    RADIUS("Width"),
    HEIGHT("Height"),
    MASS("Mass"),
    DAMAGE("Missile damage"),
    ACTIVE_SOUND("Action sound"),
    FLAGS("Bits"),
    RAISE_STATE("Respawn frame");

    public static final List<MobjField> ALL = List.of(values());

    private final String dehackedName;

    MobjField(String dehackedName) {
        this.dehackedName = dehackedName;
    }

    public String dehackedName() {
        return dehackedName;
    }

    public boolean isState() {
        return name().endsWith("_STATE");
    }

    public boolean isSound() {
        return name().endsWith("_SOUND");
    }
}
