package org.ticscope.sim.extension.flags;

import org.ticscope.sim.info.Flags;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** The flags that decide what follows when a move by momentum is blocked. */
final class Rebounds {
    private static final int FLIER_DODGE = Fixed.of(8);
    private static final int SPEED_KEPT = Fixed.ONE * 3 / 4;
    private static final int LEAST_WALL_KICK = Fixed.of(2);
    private static final int FLOOR_BOUNCE = -Fixed.ONE * 7 / 10;

    private Rebounds() {}

    /** True if Doom's own answer is not wanted. */
    static boolean handle(World world, RavenFlags flags, Mobj mobj) {
        Mobj thing = world.collision.obstacleThing();
        Line line = thing == null ? world.collision.obstacleLine() : null;
        if (line != null) {
            strike(world, flags, mobj, line);
        }
        if (!mobj.has(Flags.MISSILE)) {
            boolean slides = !mobj.isPlayer() && flags.acts(world, mobj, RavenFlag.SLIDE);
            if (slides) {
                world.sliding.slide(mobj);
            }
            return slides;
        }
        if (thing == null) {
            return line != null && flags.bounces(mobj) && offWall(world, flags, mobj, line);
        }
        boolean reflects = flags.has(thing, RavenFlag.REFLECTIVE);
        if (!flags.bounces(mobj)) {
            return reflects && reflect(world, flags, mobj, thing);
        }
        return (reflects || !(thing.isPlayer() || OverlapFlags.isMonster(thing)))
                && rebound(world, flags, mobj, awayFrom(world, thing, mobj), speedAfterRebound(mobj));
    }

    /** P_BounceWall. */
    private static boolean offWall(World world, RavenFlags flags, Mobj missile, Line wall) {
        int mirrored = 2 * Angle.of(wall.dx, wall.dy) - Angle.of(missile.momX, missile.momY);
        int speed = speedAfterRebound(missile);
        return rebound(world, flags, missile, mirrored, speed < Fixed.ONE ? LEAST_WALL_KICK : speed);
    }

    private static int speedAfterRebound(Mobj missile) {
        return Fixed.mul(Fixed.roughDistance(missile.momX, missile.momY), SPEED_KEPT);
    }

    private static int awayFrom(World world, Mobj obstacle, Mobj missile) {
        int scatter = world.extensions.random(world.probe, FlagTopic.REFLECTION_SCATTER) % 16 - 8;
        return obstacle.bearingTo(missile) + scatter * (Angle.DEG_45 / 45);
    }

    private static void strike(World world, RavenFlags flags, Mobj mobj, Line line) {
        if (Heights.flies(flags, mobj)
                && world.mover.couldFloatThrough()
                && (mobj.z < world.collision.floor() || mobj.top() > world.collision.ceiling())) {
            mobj.momZ = mobj.z < world.collision.floor() ? FLIER_DODGE : -FLIER_DODGE;
            RavenFlag.FLY.acted(world, mobj, null, mobj.momZ, 0);
        }
        if (world.level.specialOf(line) != 0 && flags.acts(world, mobj, RavenFlag.IMPACT)) {
            world.triggers.shoot(line, mobj.has(Flags.MISSILE) && mobj.target != null ? mobj.target : mobj);
        }
        if (flags.has(mobj, RavenFlag.BLASTED)) {
            Blasts.hitWall(world, mobj);
        }
    }

    private static boolean reflect(World world, RavenFlags flags, Mobj missile, Mobj reflector) {
        flags.endMove(missile);
        missile.angle = awayFrom(world, reflector, missile);
        missile.launch(missile.info.speed() / 2);
        RavenFlag.REFLECTIVE.acted(world, reflector, missile, 0, 0);
        if (flags.has(missile, RavenFlag.SEEKERMISSILE)) {
            missile.tracer = missile.target;
            RavenFlag.SEEKERMISSILE.acted(world, missile, missile.tracer, 0, 0);
        }
        missile.target = reflector;
        return true;
    }

    private static boolean rebound(World world, RavenFlags flags, Mobj missile, int angle, int speed) {
        flags.endMove(missile);
        missile.angle = angle;
        missile.launch(speed);
        return RavenFlag.FLOORBOUNCE.acted(world, missile);
    }

    /** False once it is too slow to bounce, so that it explodes as Doom's missiles do. */
    static boolean offFloor(World world, Mobj missile) {
        missile.z = missile.floorZ;
        if (GroundFlags.standsInLiquid(world, missile)) {
            world.mobjs.remove(missile);
            return RavenFlag.FLOORBOUNCE.acted(world, missile);
        }
        if (Fixed.roughDistance(missile.momX, missile.momY) < Fixed.ONE) {
            return false;
        }
        missile.momZ = Fixed.mul(missile.momZ, FLOOR_BOUNCE);
        missile.momX = missile.momX * 2 / 3;
        missile.momY = missile.momY * 2 / 3;
        return RavenFlag.FLOORBOUNCE.acted(world, missile, null, missile.momZ, 0);
    }
}
