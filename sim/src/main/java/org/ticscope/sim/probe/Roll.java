package org.ticscope.sim.probe;

import java.util.List;

/** What a random draw is for, with the routine that makes it in Doom. A spread or an error takes two draws. */
public enum Roll implements Topic {
    FIRST_PLAYER_TO_LOOK_FOR("P_SpawnMobj"),
    FIRST_STATE_DURATION("P_SpawnMapThing"),
    DEATHMATCH_START("G_DeathMatchSpawnPlayer"),
    RESPAWN("P_MobjThinker"),
    WAKING_CRY("A_Look"),
    GROWL("A_Chase"),
    DEATH_CRY("A_Scream"),
    FIRE_OR_HOLD("P_CheckMissileRange"),
    SWAP_AXES("P_NewChaseDir"),
    SWEEP_ORDER("P_NewChaseDir"),
    MOVE_COUNT("P_TryWalk"),
    FACING_ERROR("A_FaceTarget"),
    RIFLE_SPREAD("A_PosAttack"),
    RIFLE_DAMAGE("A_PosAttack"),
    SHOTGUN_GUY_SPREAD("A_SPosAttack"),
    SHOTGUN_GUY_DAMAGE("A_SPosAttack"),
    CHAINGUNNER_SPREAD("A_CPosAttack"),
    CHAINGUNNER_DAMAGE("A_CPosAttack"),
    CHAINGUNNER_REFIRE("A_CPosRefire"),
    SPIDER_REFIRE("A_SpidRefire"),
    IMP_CLAW_DAMAGE("A_TroopAttack"),
    DEMON_BITE_DAMAGE("A_SargAttack"),
    CACODEMON_BITE_DAMAGE("A_HeadAttack"),
    BARON_CLAW_DAMAGE("A_BruisAttack"),
    REVENANT_PUNCH_DAMAGE("A_SkelFist"),
    SMOKE_DURATION("A_Tracer"),
    CUBE_MONSTER("A_SpawnFly"),
    BRAIN_BLAST("A_BrainScream"),
    BRAIN_AFTERBLAST("A_BrainExplode"),
    MISSILE_ERROR("P_SpawnMissile"),
    MISSILE_DURATION("P_CheckMissileSpawn"),
    EXPLOSION_DURATION("P_ExplodeMissile"),
    IMPACT_DAMAGE("PIT_CheckThing"),
    FALL_FORWARD("P_DamageMobj"),
    PAIN("P_DamageMobj"),
    DEATH_DURATION("P_KillMobj"),
    PUFF_SHAPE("P_SpawnPuff"),
    BLOOD_SHAPE("P_SpawnBlood"),
    CRUSH_SPRAY("PIT_ChangeSector"),
    PUNCH("A_Punch"),
    SAW("A_Saw"),
    BULLET_DAMAGE("P_GunShot"),
    BULLET_SPREAD("P_GunShot"),
    SUPER_SHOTGUN_DAMAGE("A_FireShotgun2"),
    SUPER_SHOTGUN_SPREAD("A_FireShotgun2"),
    PLASMA_FLASH("A_FirePlasma"),
    BFG_SPRAY_DAMAGE("A_BFGSpray"),
    SUIT_LEAK("P_PlayerInSpecialSector"),
    LIFT_DIRECTION("EV_DoPlat"),
    FLASH_START("P_SpawnLightFlash"),
    FLASH_DURATION("T_LightFlash"),
    STROBE_START("P_SpawnStrobeFlash"),
    FLICKER_DEPTH("T_FireFlicker");

    private static final List<Operand> OPERANDS = Operand.listOf("count index, count value");

    private final String doomName;

    Roll(String doomName) {
        this.doomName = doomName;
    }

    public String doomName() {
        return doomName;
    }

    @Override
    public List<Operand> operands() {
        return OPERANDS;
    }
}
