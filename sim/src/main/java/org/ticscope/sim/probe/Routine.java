package org.ticscope.sim.probe;

import java.util.List;

/** The routines whose entering and leaving are reported. The first operand is whom it works on; a routine that asks a question leaves with the answer. */
public enum Routine implements Topic {
    LOAD_LEVEL("P_SetupLevel", "mobj none, count episode, count map"),
    PLAYER_TURN("P_PlayerThink", "mobj mobj, player player, count forward, count side, angle turn, count buttons"),
    MOBJ_TURN("P_MobjThinker", "mobj mobj, type type"),
    /** The thinker knows its own routine's name. */
    SECTOR_TURN("P_RunThinkers", "thinker thinker, sector sector"),
    RESPAWN_PLAYER("G_DoReborn", "mobj none, player player"),
    RESPAWN_ITEM("P_RespawnSpecials", "mobj none"),
    RESPAWN_MONSTER("P_NightmareRespawn", "mobj mobj"),
    /** A state's action, which has its own name. A weapon's runs under its player's body. */
    ACTION("P_SetMobjState", "mobj mobj, action action"),

    LOOK_FOR_PLAYERS("P_LookForPlayers", "mobj mobj, bool allAround"),
    CHECK_SIGHT("P_CheckSight", "mobj mobj, mobj target, length fromX, length fromY, length toX, length toY"),
    NOISE_ALERT("P_NoiseAlert", "mobj mobj, sector sector, length x, length y"),
    CHECK_MELEE("P_CheckMeleeRange", "mobj mobj, mobj target"),
    CHECK_MISSILE("P_CheckMissileRange", "mobj mobj, mobj target"),
    CHOOSE_DIRECTION("P_NewChaseDir", "mobj mobj, length east, length north, direction old"),
    /** The choice is a {@code Walking.Candidate}. */
    TRY_DIRECTION("P_TryWalk", "mobj mobj, direction direction, choice candidate"),
    STEP("P_Move", "mobj mobj, direction direction, count speed"),
    FIND_CORPSE("PIT_VileCheck", "mobj mobj, length x, length y"),

    TRY_MOVE("P_TryMove", "mobj mobj, length fromX, length fromY, length toX, length toY, length radius"),
    CHECK_POSITION("P_CheckPosition", "mobj mobj, length x, length y, length radius"),
    TELEPORT_MOVE("P_TeleportMove", "mobj mobj, length x, length y"),
    MOVE_ACROSS("P_XYMovement", "mobj mobj, length momX, length momY"),
    MOVE_UP_OR_DOWN("P_ZMovement", "mobj mobj, length z, length momZ"),
    SLIDE("P_SlideMove", "mobj mobj"),
    /** The choice is a {@code TracePurpose}. True if nothing stopped it. */
    TRACE("P_PathTraverse", "mobj mobj, choice purpose, length fromX, length fromY, length toX, length toY"),

    AIM("P_AimLineAttack", "mobj mobj, angle angle, length range"),
    SHOOT("P_LineAttack", "mobj mobj, angle angle, length range, ratio slope, count damage"),
    LAUNCH_MISSILE("P_SpawnMissile", "mobj mobj, type missile, mobj target"),
    EXPLODE_MISSILE("P_ExplodeMissile", "mobj mobj"),
    BLAST("P_RadiusAttack", "mobj mobj, count damage, mobj source, length x, length y"),
    DAMAGE("P_DamageMobj", "mobj mobj, count damage, mobj source, mobj inflictor"),
    KILL("P_KillMobj", "mobj mobj, mobj source"),

    /** Also P_CrossSpecialLine and P_ShootSpecialLine, by the special's trigger. */
    TRIGGER_LINE("P_UseSpecialLine", "mobj mobj, line line, count special"),
    /** True if everything fits. */
    CHANGE_SECTOR("P_ChangeSector", "mobj none, sector sector, bool crushing");

    private final String doomName;
    private final List<Operand> operands;

    Routine(String doomName, String operands) {
        this.doomName = doomName;
        this.operands = Operand.listOf(operands);
    }

    public String doomName() {
        return doomName;
    }

    @Override
    public List<Operand> operands() {
        return operands;
    }
}
