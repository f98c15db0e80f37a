package org.ticscope.sim.info;

import java.util.List;
import java.util.Optional;

/** What a state does when it is entered: Doom's action function pointers. */
public enum Action {
    NONE("-", false),
    BFG_SPRAY("A_BFGSpray", false),
    BFG_SOUND("A_BFGsound", true),
    BABY_METAL("A_BabyMetal", false),
    BOSS_DEATH("A_BossDeath", false),
    BRAIN_AWAKE("A_BrainAwake", false),
    BRAIN_DIE("A_BrainDie", false),
    BRAIN_EXPLODE("A_BrainExplode", false),
    BRAIN_PAIN("A_BrainPain", false),
    BRAIN_SCREAM("A_BrainScream", false),
    BRAIN_SPIT("A_BrainSpit", false),
    BRUIS_ATTACK("A_BruisAttack", false),
    BSPI_ATTACK("A_BspiAttack", false),
    CPOS_ATTACK("A_CPosAttack", false),
    CPOS_REFIRE("A_CPosRefire", false),
    CHASE("A_Chase", false),
    CHECK_RELOAD("A_CheckReload", true),
    CLOSE_SHOTGUN2("A_CloseShotgun2", true),
    CYBER_ATTACK("A_CyberAttack", false),
    EXPLODE("A_Explode", false),
    FACE_TARGET("A_FaceTarget", false),
    FALL("A_Fall", false),
    FAT_ATTACK1("A_FatAttack1", false),
    FAT_ATTACK2("A_FatAttack2", false),
    FAT_ATTACK3("A_FatAttack3", false),
    FAT_RAISE("A_FatRaise", false),
    FIRE("A_Fire", false),
    FIRE_BFG("A_FireBFG", true),
    FIRE_CGUN("A_FireCGun", true),
    FIRE_CRACKLE("A_FireCrackle", false),
    FIRE_MISSILE("A_FireMissile", true),
    FIRE_PISTOL("A_FirePistol", true),
    FIRE_PLASMA("A_FirePlasma", true),
    FIRE_SHOTGUN("A_FireShotgun", true),
    FIRE_SHOTGUN2("A_FireShotgun2", true),
    GUN_FLASH("A_GunFlash", true),
    HEAD_ATTACK("A_HeadAttack", false),
    HOOF("A_Hoof", false),
    KEEN_DIE("A_KeenDie", false),
    LIGHT0("A_Light0", true),
    LIGHT1("A_Light1", true),
    LIGHT2("A_Light2", true),
    LOAD_SHOTGUN2("A_LoadShotgun2", true),
    LOOK("A_Look", false),
    LOWER("A_Lower", true),
    METAL("A_Metal", false),
    OPEN_SHOTGUN2("A_OpenShotgun2", true),
    PAIN("A_Pain", false),
    PAIN_ATTACK("A_PainAttack", false),
    PAIN_DIE("A_PainDie", false),
    PLAYER_SCREAM("A_PlayerScream", false),
    POS_ATTACK("A_PosAttack", false),
    PUNCH("A_Punch", true),
    RAISE("A_Raise", true),
    REFIRE("A_ReFire", true),
    SPOS_ATTACK("A_SPosAttack", false),
    SARG_ATTACK("A_SargAttack", false),
    SAW("A_Saw", true),
    SCREAM("A_Scream", false),
    SKEL_FIST("A_SkelFist", false),
    SKEL_MISSILE("A_SkelMissile", false),
    SKEL_WHOOSH("A_SkelWhoosh", false),
    SKULL_ATTACK("A_SkullAttack", false),
    SPAWN_FLY("A_SpawnFly", false),
    SPAWN_SOUND("A_SpawnSound", false),
    SPID_REFIRE("A_SpidRefire", false),
    START_FIRE("A_StartFire", false),
    TRACER("A_Tracer", false),
    TROOP_ATTACK("A_TroopAttack", false),
    VILE_ATTACK("A_VileAttack", false),
    VILE_CHASE("A_VileChase", false),
    VILE_START("A_VileStart", false),
    VILE_TARGET("A_VileTarget", false),
    WEAPON_READY("A_WeaponReady", true),
    XSCREAM("A_XScream", false);

    public static final List<Action> ALL = List.of(values());

    private final String doomName;
    private final boolean forWeapon;

    Action(String doomName, boolean forWeapon) {
        this.doomName = doomName;
        this.forWeapon = forWeapon;
    }

    public String doomName() {
        return doomName;
    }

    /** Whether it belongs in the states of a held weapon rather than of a mobj. */
    public boolean forWeapon() {
        return forWeapon;
    }

    /** Finds an action by Doom's name in any case, with or without its "A_". */
    public static Optional<Action> named(String name) {
        for (Action action : ALL) {
            if (action.doomName.equalsIgnoreCase(name) || action.doomName.equalsIgnoreCase("A_" + name)) {
                return Optional.of(action);
            }
        }
        return Optional.empty();
    }
}
