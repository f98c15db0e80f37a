package org.ticscope.sim.play.monsters;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Sound;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.combat.Hitscan;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.StateCause;

/** The attacks that most monsters share: bullets, a bite, a fireball. Each does nothing without a target. */
public final class Attacks extends Subsystem {
    private static final int FAT_SPREAD = Angle.DEG_90 / 8;

    /** A spread of draws, at most 255, is multiplied by a 256th of this. */
    private static final int SHADOW_ERROR = Angle.DEG_45;

    /** A melee attack: one die times a factor, with a sound when it lands. */
    record Blow(Roll roll, int sides, int factor, Sound sound) {
        static final Blow IMP = new Blow(Roll.IMP_CLAW_DAMAGE, 8, 3, Sound.CLAW);
        static final Blow DEMON = new Blow(Roll.DEMON_BITE_DAMAGE, 10, 4, Sound.NONE);
        static final Blow CACODEMON = new Blow(Roll.CACODEMON_BITE_DAMAGE, 6, 10, Sound.NONE);
        static final Blow BARON = new Blow(Roll.BARON_CLAW_DAMAGE, 8, 10, Sound.CLAW);
        static final Blow REVENANT = new Blow(Roll.REVENANT_PUNCH_DAMAGE, 10, 6, Sound.SKEPCH);
    }

    /** A zombie's gun. */
    record Gun(int bullets, Roll spread, Roll damage, Sound sound) {
        static final Gun RIFLE = new Gun(1, Roll.RIFLE_SPREAD, Roll.RIFLE_DAMAGE, Sound.PISTOL);
        static final Gun SHOTGUN = new Gun(3, Roll.SHOTGUN_GUY_SPREAD, Roll.SHOTGUN_GUY_DAMAGE, Sound.SHOTGN);
        static final Gun CHAINGUN = new Gun(1, Roll.CHAINGUNNER_SPREAD, Roll.CHAINGUNNER_DAMAGE, Sound.SHOTGN);
    }

    public Attacks(World world) {
        super(world);
    }

    /** A_FaceTarget. Returns the target, if there is one. */
    // Rule A_FaceTarget A_FatRaise A_SkelWhoosh: Facing the target
    @Nullable
    Mobj faceTarget(Mobj actor) {
        Mobj target = actor.target;
        // > if no target: stop
        if (target != null) {
            face(actor, target);
        }
        return target;
    }

    /** Turns at once, erring if the other is partly invisible. */
    void face(Mobj actor, Mobj other) {
        int before = actor.angle;
        actor.flags &= ~Flags.AMBUSH;
        actor.angle = actor.bearingTo(other);
        // > if partly invisible: err by up to {SHADOW_ERROR:degrees}°
        if (other.has(Flags.SHADOW)) {
            actor.angle += world.randomSpread(Roll.FACING_ERROR) * (SHADOW_ERROR >> 8);
        }
        // > turn to it at once; leave ambush
        probe.note(Fact.FACED, actor.id, other.id, before, actor.angle);
    }

    // Rule A_PosAttack A_SPosAttack A_CPosAttack: A zombie's gun
    void shoot(Mobj actor, Gun gun) {
        // > face the target
        if (faceTarget(actor) == null) {
            return;
        }
        world.mobjs.playSound(actor, gun.sound);
        // > aim up or down, along its facing
        int facing = actor.angle;
        int slope = world.aim.slopeAlong(actor, facing, Hitscan.BULLET_RANGE);
        // > for each bullet (a shotgun has three):
        for (int bullet = 0; bullet < gun.bullets; bullet++) {
            // >   spread = one draw less another @ *_SPREAD
            int angle = facing + (world.randomSpread(gun.spread) << 20);
            // >   damage = 3 × (1 to 5) @ *_DAMAGE
            int damage = 3 * world.rollDie(gun.damage, 5);
            // >   trace it: it hits whoever is first
            world.hitscan.fire(actor, angle, Hitscan.BULLET_RANGE, slope, damage);
        }
    }

    /** A_CPosRefire and A_SpidRefire: a burst ends when the target is dead or hidden, unless a draw skips the check. */
    // Rule A_CPosRefire A_SpidRefire: Keep firing?
    void refire(Mobj actor, Roll roll, int blindChance) {
        // > face the target
        Mobj target = faceTarget(actor);
        // > if a low draw: fire on without checking @ *_REFIRE
        if (probe.below(Rule.KEEPS_FIRING_BLIND, world.random(roll), blindChance)) {
            return;
        }
        // > if target alive and in sight: fire on
        boolean alive = probe.test(Rule.TARGET_STILL_ALIVE, target != null && target.health > 0, Mobj.idOf(target));
        if (target == null || !alive || !world.sight.canSee(actor, target)) {
            // > go back to chasing
            probe.note(Fact.CEASED_FIRE, actor.id);
            world.mobjs.setState(actor, actor.info.seeState(), StateCause.CEASES_FIRE);
        }
    }

    /** The range is tested again as the blow falls, so a target can dodge. Then the missile, if any, is thrown instead. */
    // Rule A_TroopAttack A_HeadAttack A_BruisAttack A_SargAttack A_SkelFist: Strike or throw
    void strikeOrThrow(Mobj actor, @Nullable Mobj target, Blow blow, @Nullable MobjType missile) {
        // > face the target (a baron does not) @ FACING_ERROR FACED
        if (target == null) {
            return;
        }
        // > if in melee range now:
        if (world.attackChoice.inMeleeRange(actor, target)) {
            // >   draw the damage, and deal it @ *_DAMAGE
            world.mobjs.playSound(actor, blow.sound);
            world.damage.deal(target, actor, actor, world.rollDie(blow.roll, blow.sides) * blow.factor);
        } else if (missile != null) {
            // > else throw a fireball, if it has one
            world.missiles.launch(actor, target, missile);
        }
    }

    // Rule A_BspiAttack A_CyberAttack: Firing a missile
    void launch(Mobj actor, MobjType missile) {
        // > face the target
        Mobj target = faceTarget(actor);
        if (target != null) {
            // > launch a missile at it
            world.missiles.launch(actor, target, missile);
        }
    }

    /** A_FatAttack1 to 3: two fireballs, veering by so many half-spreads. The mancubus's own turn is only for show. */
    // Rule A_FatAttack1 A_FatAttack2 A_FatAttack3: A mancubus's volley
    void volley(Mobj actor, int turn, int firstVeer, int secondVeer) {
        // > face the target
        faceTarget(actor);
        actor.angle += turn * (FAT_SPREAD / 2);
        Mobj target = world.mobjs.orOrigin(actor.target);
        // > launch two fireballs, and fan them out
        veer(world.missiles.launch(actor, target, MobjType.FATSHOT), firstVeer);
        veer(world.missiles.launch(actor, target, MobjType.FATSHOT), secondVeer);
    }

    private static void veer(Mobj fireball, int halfSpreads) {
        if (halfSpreads != 0) {
            fireball.angle += halfSpreads * (FAT_SPREAD / 2);
            fireball.launch(fireball.info.speed());
        }
    }
}
