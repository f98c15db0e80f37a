package org.ticscope.sim.play.monsters;

import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Sound;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;

/** The table from a mobj state's action to the code that runs it: Doom's function pointers. */
public final class Actions extends Subsystem {
    private static final int EXPLOSION_DAMAGE = 128;

    private final ArchVile archVile = new ArchVile(world);
    private final Revenant revenant = new Revenant(world);
    private final LostSouls lostSouls = new LostSouls(world);
    private final BossDeaths bossDeaths = new BossDeaths(world);
    private final FinalBoss finalBoss = new FinalBoss(world);

    public Actions(World world) {
        super(world);
    }

    public void run(Mobj actor, Action action) {
        if (world.extensions.act(world, actor, action)) {
            return;
        }
        probe.enter(Routine.ACTION, actor.id, action.ordinal());
        switch (action) {
            case LOOK -> world.lookout.look(actor);
            case CHASE -> world.chase.chase(actor);
            default -> {
                // Rule A_Pain A_Scream A_XScream A_PlayerScream A_VileStart A_BrainPain: A cry
                // > play a sound, which no monster hears
                world.mobjs.playSound(actor, soundOf(actor, action));
                perform(actor, action);
            }
        }
        probe.leave(Routine.ACTION);
    }

    private void perform(Mobj actor, Action action) {
        Attacks attacks = world.attacks;
        switch (action) {
            case HOOF, METAL, BABY_METAL -> world.chase.chase(actor);
            case FACE_TARGET, FAT_RAISE, SKEL_WHOOSH -> attacks.faceTarget(actor);
            case POS_ATTACK -> attacks.shoot(actor, Attacks.Gun.RIFLE);
            case SPOS_ATTACK -> attacks.shoot(actor, Attacks.Gun.SHOTGUN);
            case CPOS_ATTACK -> attacks.shoot(actor, Attacks.Gun.CHAINGUN);
            case CPOS_REFIRE -> attacks.refire(actor, Roll.CHAINGUNNER_REFIRE, 40);
            case SPID_REFIRE -> attacks.refire(actor, Roll.SPIDER_REFIRE, 10);
            case TROOP_ATTACK ->
                attacks.strikeOrThrow(actor, attacks.faceTarget(actor), Attacks.Blow.IMP, MobjType.TROOPSHOT);
            case SARG_ATTACK -> attacks.strikeOrThrow(actor, attacks.faceTarget(actor), Attacks.Blow.DEMON, null);
            case HEAD_ATTACK ->
                attacks.strikeOrThrow(actor, attacks.faceTarget(actor), Attacks.Blow.CACODEMON, MobjType.HEADSHOT);
            case BRUIS_ATTACK -> attacks.strikeOrThrow(actor, actor.target, Attacks.Blow.BARON, MobjType.BRUISERSHOT);
            case SKEL_FIST -> attacks.strikeOrThrow(actor, attacks.faceTarget(actor), Attacks.Blow.REVENANT, null);
            case BSPI_ATTACK -> attacks.launch(actor, MobjType.ARACHPLAZ);
            case CYBER_ATTACK -> attacks.launch(actor, MobjType.ROCKET);
            case FAT_ATTACK1 -> attacks.volley(actor, 2, 0, 2);
            case FAT_ATTACK2 -> attacks.volley(actor, -2, 0, -4);
            case FAT_ATTACK3 -> attacks.volley(actor, 0, -1, 1);
            case SKEL_MISSILE -> revenant.launch(actor);
            case TRACER -> revenant.home(actor);
            case VILE_CHASE -> archVile.chase(actor);
            case VILE_TARGET -> archVile.lightFlame(actor);
            case VILE_ATTACK -> archVile.blast(actor);
            case FIRE, START_FIRE, FIRE_CRACKLE -> archVile.followVictim(actor);
            case SKULL_ATTACK -> lostSouls.charge(actor);
            case PAIN_ATTACK -> lostSouls.spitAtTarget(actor);
            case PAIN_DIE -> {
                fall(actor);
                lostSouls.burst(actor);
            }
            // Rule A_KeenDie: Commander Keen has died @ BossDeaths
            // > stop being solid
            case KEEN_DIE -> {
                fall(actor);
                bossDeaths.keenDied(actor);
            }
            case FALL -> fall(actor);
            // Rule A_Explode: Exploding
            // > a blast of {EXPLOSION_DAMAGE}, blamed on its target
            case EXPLODE -> world.splash.explode(actor, actor.target, EXPLOSION_DAMAGE);
            case BFG_SPRAY -> world.splash.spray(actor);
            case BOSS_DEATH -> bossDeaths.bossDied(actor);
            case BRAIN_AWAKE -> finalBoss.awake(actor);
            case BRAIN_SPIT -> finalBoss.spit(actor);
            case SPAWN_FLY, SPAWN_SOUND -> finalBoss.fly(actor);
            case BRAIN_SCREAM -> finalBoss.scream(actor);
            case BRAIN_EXPLODE -> finalBoss.explodeAgain(actor);
            // Rule A_BrainDie: The boss is dead
            // > end the level @ LEVEL_LEFT
            case BRAIN_DIE -> world.flow.exit(false);
            default -> {
                if (action.forWeapon()) {
                    world.markInexact(actor.state.name() + " gives a mobj the weapon action " + action.doomName()
                            + ", which is skipped.");
                }
            }
        }
    }

    /** Some actions are only a sound, and some add one to another action. */
    private Sound soundOf(Mobj actor, Action action) {
        return switch (action) {
            case PAIN -> actor.info.painSound();
            case SCREAM -> deathCry(actor.info.deathSound());
            case XSCREAM -> Sound.SLOP;
            case PLAYER_SCREAM -> world.content.isDoom2() && actor.health < -50 ? Sound.PDIEHI : Sound.PLDETH;
            case HOOF -> Sound.HOOF;
            case METAL -> Sound.METAL;
            case BABY_METAL -> Sound.BSPWLK;
            case FAT_RAISE -> Sound.MANATK;
            case SKEL_WHOOSH -> actor.target == null ? Sound.NONE : Sound.SKESWG;
            case VILE_START -> Sound.VILATK;
            case START_FIRE -> Sound.FLAMST;
            case FIRE_CRACKLE -> Sound.FLAME;
            case BRAIN_PAIN -> Sound.BOSPN;
            case SPAWN_SOUND -> Sound.BOSCUB;
            default -> Sound.NONE;
        };
    }

    private Sound deathCry(Sound sound) {
        return switch (sound) {
            case PODTH1, PODTH2, PODTH3 -> Sound.PODTH1.after(world.random(Roll.DEATH_CRY) % 3);
            case BGDTH1, BGDTH2 -> Sound.BGDTH1.after(world.random(Roll.DEATH_CRY) % 2);
            default -> sound;
        };
    }

    // Rule A_Fall: Falling
    private void fall(Mobj actor) {
        // > stop being solid
        actor.flags &= ~Flags.SOLID;
        probe.note(Fact.NO_LONGER_SOLID, actor.id);
    }
}
