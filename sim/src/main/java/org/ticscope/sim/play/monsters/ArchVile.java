package org.ticscope.sim.play.monsters;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Sound;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.BlockGrid;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.StateCause;

/** The arch-vile: raising the dead, and its flame. */
final class ArchVile extends Subsystem {
    private static final int FLAME_OFFSET = Fixed.of(24);
    private static final int BURN_DAMAGE = 20;
    private static final int BLAST_DAMAGE = 70;

    private final Predicate<Mobj> passOver = this::passOver;
    private int nextX;
    private int nextY;
    private @Nullable Mobj found;

    ArchVile(World world) {
        super(world);
    }

    /** A_VileChase: raise a corpse that the next step would touch, or else chase as any monster does. */
    // Rule A_VileChase: The arch-vile's chase @ Chase
    void chase(Mobj vile) {
        if (!raisesCorpse(vile)) {
            world.chase.chase(vile);
        }
    }

    private boolean raisesCorpse(Mobj vile) {
        // > if corpse at the next step: raise it; stop
        Mobj corpse = vile.moveDir == Direction.NONE ? null : findCorpse(vile);
        if (corpse != null) {
            raise(vile, corpse);
        }
        return corpse != null;
    }

    // Rule Routine.FIND_CORPSE: The corpse search
    private @Nullable Mobj findCorpse(Mobj vile) {
        nextX = vile.x + vile.info.speed() * Direction.stepX(vile.moveDir);
        nextY = vile.y + vile.info.speed() * Direction.stepY(vile.moveDir);
        probe.enter(Routine.FIND_CORPSE, vile.id, nextX, nextY);
        // > for each corpse in the cells round its next step:
        found = null;
        probe.leave(Routine.FIND_CORPSE, !world.mobjs.eachNear(nextX, nextY, 2 * BlockGrid.MAX_RADIUS, passOver));
        return found;
    }

    /** PIT_VileCheck. */
    private boolean passOver(Mobj corpse) {
        if (!corpse.has(Flags.CORPSE)) {
            return true;
        }
        int reach = corpse.info.radius() + world.tables.info(MobjType.VILE).radius();
        int gap = Math.max(Math.abs(corpse.x - nextX), Math.abs(corpse.y - nextY));
        // >   if still falling: skip it
        boolean raisable = probe.test(Rule.CORPSE_AT_REST, corpse.tics == -1, corpse.id)
                // >   if no raise state: skip it
                && probe.test(Rule.CORPSE_CAN_RISE, corpse.info.raiseState() != StateId.NULL, corpse.id)
                // >   if not touching that step: skip it
                && probe.test(Rule.CORPSE_IN_REACH, gap <= reach, corpse.id, gap, reach)
                // >   if room at four times its height: choose it
                && probe.test(Rule.CORPSE_HAS_ROOM, hasRoom(corpse), corpse.id);
        found = raisable ? corpse : null;
        return !raisable;
    }

    private boolean hasRoom(Mobj corpse) {
        corpse.momX = 0;
        corpse.momY = 0;
        int height = corpse.height;
        int radius = corpse.radius;
        restoreSize(corpse);
        boolean room = world.collision.fits(corpse, corpse.x, corpse.y);
        corpse.height = height;
        corpse.radius = radius;
        return room;
    }

    /** Death quartered the height, so Doom multiplies by four. A crusher left 0 by 0, which stays 0 by 0: a ghost. */
    private void restoreSize(Mobj corpse) {
        if (world.leavesOut(Extension.Bug.GHOST_MONSTERS)) {
            corpse.height = corpse.info.height();
            corpse.radius = corpse.info.radius();
        } else {
            corpse.height <<= 2;
        }
    }

    private void raise(Mobj vile, Mobj corpse) {
        world.attacks.face(vile, corpse);
        world.mobjs.setState(vile, StateId.VILE_HEAL1, StateCause.FINDS_CORPSE);
        world.mobjs.playSound(corpse, Sound.SLOP);
        world.mobjs.setState(corpse, corpse.info.raiseState(), StateCause.RAISED);
        int lyingHeight = corpse.height;
        restoreSize(corpse);
        corpse.flags = corpse.info.flags();
        corpse.health = corpse.info.spawnHealth();
        world.mobjs.setTarget(corpse, null);
        probe.note(Fact.RAISED, corpse.id, vile.id, lyingHeight, corpse.height, corpse.radius);
    }

    /** A_VileTarget. Doom gives the flame the target's x for both coordinates; it is moved at once if in sight. */
    // Rule A_VileTarget: Lighting the flame
    void lightFlame(Mobj vile) {
        // > face the target
        Mobj target = world.attacks.faceTarget(vile);
        if (target == null) {
            return;
        }
        // > spawn a flame
        Mobj flame = world.mobjs.spawn(MobjType.FIRE, target.x, target.x, target.z);
        vile.tracer = flame;
        flame.target = vile;
        flame.tracer = target;
        // > if target in sight: put it before their face
        followVictim(flame);
    }

    /** A_Fire: the flame stays before the victim's face for as long as the arch-vile can see them. */
    // Rule A_Fire A_StartFire A_FireCrackle: The flame follows
    void followVictim(Mobj flame) {
        Mobj victim = flame.tracer;
        // > if the arch-vile cannot see the victim: stop
        if (victim == null || !world.sight.canSee(world.mobjs.orOrigin(flame.target), victim)) {
            return;
        }
        // > move to {FLAME_OFFSET:units} before the victim's face
        int x = victim.x + Fixed.mul(FLAME_OFFSET, Angle.cos(victim.angle));
        int y = victim.y + Fixed.mul(FLAME_OFFSET, Angle.sin(victim.angle));
        world.mobjs.relink(flame, x, y, world.level.map.sectorAt(x, y));
        flame.z = victim.z;
        probe.note(Fact.MOVED, flame.id, x, y);
    }

    /** A_VileAttack: a burn that throws the victim up, then a blast from the flame. */
    // Rule A_VileAttack: The arch-vile's blast
    void blast(Mobj vile) {
        // > face the target
        Mobj target = world.attacks.faceTarget(vile);
        // > if out of sight: stop
        if (target == null || !world.sight.canSee(vile, target)) {
            return;
        }
        // > deal {BURN_DAMAGE}, and throw them upward
        world.mobjs.playSound(vile, Sound.BAREXP);
        world.damage.deal(target, vile, vile, BURN_DAMAGE);
        target.momZ = Fixed.of(1000) / world.damage.massOf(target);
        probe.note(Fact.MOMENTUM_SET, target.id, target.momX, target.momY, target.momZ);
        // > a blast of {BLAST_DAMAGE} from the flame
        Mobj flame = vile.tracer;
        if (flame != null) {
            flame.x = target.x - Fixed.mul(FLAME_OFFSET, Angle.cos(vile.angle));
            flame.y = target.y - Fixed.mul(FLAME_OFFSET, Angle.sin(vile.angle));
            world.splash.explode(flame, vile, BLAST_DAMAGE);
        }
    }
}
