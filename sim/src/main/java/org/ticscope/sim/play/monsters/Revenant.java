package org.ticscope.sim.play.monsters;

import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Rule;

/** The revenant's missile, and how it homes. */
final class Revenant extends Subsystem {
    private static final int SHOULDER = Fixed.of(16);
    private static final int MAX_TURN = 0x0C00_0000;
    private static final int CHEST = Fixed.of(40);
    private static final int STEERING_PERIOD = 4;

    Revenant(World world) {
        super(world);
    }

    // Rule A_SkelMissile: Firing a missile
    void launch(Mobj actor) {
        // > face the target
        Mobj target = world.attacks.faceTarget(actor);
        if (target == null) {
            return;
        }
        // > launch a missile at it
        actor.z += SHOULDER;
        Mobj missile = world.missiles.launch(actor, target, MobjType.TRACER);
        actor.z -= SHOULDER;
        missile.x += missile.momX;
        missile.y += missile.momY;
        missile.tracer = actor.target;
    }

    /** A_Tracer. It runs every second tic and acts on every fourth of the game's, so half of all missiles never steer. */
    // Rule A_Tracer: A homing missile
    void home(Mobj missile) {
        // > if game tic not a multiple of {STEERING_PERIOD}: stop
        if (!probe.test(Rule.STEERING_TIC, world.tic % STEERING_PERIOD == 0, world.tic)) {
            return;
        }
        // > leave a puff and smoke
        world.hitscan.spawnPuff(missile.x, missile.y, missile.z);
        Mobj smoke = world.mobjs.spawn(MobjType.SMOKE, missile.x - missile.momX, missile.y - missile.momY, missile.z);
        smoke.momZ = Fixed.ONE;
        smoke.hurry(world.random(Roll.SMOKE_DURATION) & 3);
        // > if prey dead or gone: stop
        Mobj prey = missile.tracer;
        if (prey != null && probe.test(Rule.TARGET_STILL_ALIVE, prey.health > 0, prey.id)) {
            // > turn up to {MAX_TURN:degrees}° toward it; climb or dive
            steer(missile, prey);
        }
    }

    private void steer(Mobj missile, Mobj prey) {
        int before = missile.angle;
        int wanted = missile.bearingTo(prey) - before;
        missile.angle += wanted == Angle.DEG_180 ? MAX_TURN : Math.max(-MAX_TURN, Math.min(wanted, MAX_TURN));
        missile.launch(missile.info.speed());
        int climb = (prey.z + CHEST - missile.z) / world.missiles.ticsToReach(missile, prey, missile.info.speed());
        missile.momZ += climb < missile.momZ ? -Fixed.ONE / 8 : Fixed.ONE / 8;
        probe.note(Fact.TURNED, missile.id, before, missile.angle);
    }
}
