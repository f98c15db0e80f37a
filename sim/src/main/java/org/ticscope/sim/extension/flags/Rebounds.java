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
        if (thing != null && flags.has(thing, RavenFlag.REFLECTIVE)) {
            return reflect(world, flags, mobj, thing);
        }
        if (!flags.bounces(mobj)) {
            return false;
        }
        if (thing != null) {
            return !thing.isPlayer() && !thing.has(Flags.COUNTKILL) && rebound(world, mobj, thing.bearingTo(mobj), 3);
        }
        return line != null && rebound(world, mobj, 2 * Angle.of(line.dx, line.dy) - Angle.of(mobj.momX, mobj.momY), 4);
    }

    private static void strike(World world, RavenFlags flags, Mobj mobj, Line line) {
        if (Heights.flies(flags, mobj) && world.mover.couldFloatThrough()) {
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
        int scatter = world.extensions.random(world.probe, FlagTopic.REFLECTION_SCATTER) % 16 - 8;
        missile.angle = reflector.bearingTo(missile) + scatter * (Angle.DEG_45 / 45);
        missile.launch(missile.info.speed() / 2);
        RavenFlag.REFLECTIVE.acted(world, reflector, missile, 0, 0);
        if (flags.has(missile, RavenFlag.SEEKERMISSILE)) {
            missile.tracer = missile.target;
            RavenFlag.SEEKERMISSILE.acted(world, missile, missile.tracer, 0, 0);
        }
        missile.target = reflector;
        return true;
    }

    private static boolean rebound(World world, Mobj missile, int angle, int quartersOfSpeed) {
        double east = missile.momX;
        double north = missile.momY;
        missile.angle = angle;
        missile.launch((int) StrictMath.hypot(east, north) / 4 * quartersOfSpeed);
        return RavenFlag.FLOORBOUNCE.acted(world, missile);
    }

    /** False once it is too slow to bounce, so that it explodes as Doom's missiles do. */
    static boolean offFloor(World world, Mobj missile) {
        missile.z = missile.floorZ;
        if (Terrain.standsInLiquid(world, missile)) {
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
