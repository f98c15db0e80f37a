package org.ticscope.sim.play.combat;

import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.StateCause;

/** Launching missiles, and their end. A missile's target is who fired it. */
public final class Missiles extends Subsystem {
    private static final int LAUNCH_HEIGHT = Fixed.of(32);

    public Missiles(World world) {
        super(world);
    }

    /** P_SpawnMissile: aimed at where the target is now, never at where it is going. */
    // Rule Routine.LAUNCH_MISSILE: Launching a missile
    public Mobj launch(Mobj shooter, Mobj target, MobjType type) {
        probe.enter(Routine.LAUNCH_MISSILE, shooter.id, type.ordinal(), target.id);
        // > spawn it, {LAUNCH_HEIGHT:units} above the shooter's feet
        Mobj missile = spawn(shooter, type, shooter.bearingTo(target));
        // > aim at the target; err if it is partly invisible
        if (target.has(Flags.SHADOW)) {
            missile.angle += world.randomSpread(Roll.MISSILE_ERROR) << 20;
        }
        missile.momZ = (target.z - shooter.z) / ticsToReach(missile, target, missile.info.speed());
        release(missile);
        probe.leave(Routine.LAUNCH_MISSILE);
        return missile;
    }

    /** P_SpawnPlayerMissile. */
    public void launchAutoaimed(Mobj shooter, MobjType type) {
        int angle = world.aim.autoaim(shooter);
        probe.enter(Routine.LAUNCH_MISSILE, shooter.id, type.ordinal(), Mobj.idOf(world.aim.target()));
        Mobj missile = spawn(shooter, type, angle);
        missile.momZ = Fixed.mul(missile.info.speed(), world.aim.slope());
        release(missile);
        probe.leave(Routine.LAUNCH_MISSILE);
    }

    /** The flight time by rough distance, and at least one tic. */
    public int ticsToReach(Mobj flier, Mobj target, int speed) {
        if (speed == 0) {
            throw world.halt(flier.type.doomName() + " has a speed of 0, so aiming it would crash Doom.");
        }
        return Math.max(1, flier.roughDistanceTo(target) / speed);
    }

    private Mobj spawn(Mobj shooter, MobjType type, int angle) {
        int depth = world.extensions.grants(world, shooter, Extension.Trait.WADES) ? LineOfFire.WADING_DEPTH : 0;
        Mobj missile = world.mobjs.spawn(type, shooter.x, shooter.y, shooter.z + LAUNCH_HEIGHT - depth);
        world.mobjs.playSound(missile, missile.info.seeSound());
        missile.target = shooter;
        missile.angle = angle;
        return missile;
    }

    /** P_CheckMissileSpawn: half a tic's flight at once, so that a point-blank shot has a direction. */
    private void release(Mobj missile) {
        missile.launch(missile.info.speed());
        // > shorten its first state by a draw
        missile.hurry(world.random(Roll.MISSILE_DURATION) & 3);
        // > fly half a tic; if blocked: explode
        missile.x += missile.momX >> 1;
        missile.y += missile.momY >> 1;
        missile.z += missile.momZ >> 1;
        if (!world.mover.tryMove(missile, missile.x, missile.y)) {
            explode(missile);
        }
    }

    /** P_ExplodeMissile. */
    // Rule Routine.EXPLODE_MISSILE: A missile explodes
    public void explode(Mobj missile) {
        probe.enter(Routine.EXPLODE_MISSILE, missile.id);
        // > stop, and enter the death state
        missile.stop();
        world.mobjs.setState(missile, missile.info.deathState(), StateCause.EXPLODES);
        // > shorten that state by a draw
        missile.hurry(world.random(Roll.EXPLOSION_DURATION) & 3);
        missile.flags &= ~Flags.MISSILE;
        world.mobjs.playSound(missile, missile.info.deathSound());
        probe.leave(Routine.EXPLODE_MISSILE);
    }
}
