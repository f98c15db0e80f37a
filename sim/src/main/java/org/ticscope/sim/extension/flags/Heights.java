package org.ticscope.sim.extension.flags;

import org.ticscope.sim.info.Flags;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.BlockGrid;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.movement.Momentum;
import org.ticscope.sim.probe.Fact;

/** The flags that change vertical movement. */
final class Heights {
    private static final int AIR_FRICTION = 0xEB00;
    private static final int GROUND_FRICTION = 0xE800;
    private static final int BOB_HEIGHT = 8;
    private static final int BOB_PERIOD = 64;

    private Heights() {}

    /** True if a flag decided the gravity. */
    static boolean fall(World world, RavenFlags flags, Mobj mobj) {
        if (flags.has(mobj, RavenFlag.LOGRAV)) {
            mobj.momZ -= mobj.momZ == 0 ? Momentum.GRAVITY / 4 : Momentum.GRAVITY / 8;
            return RavenFlag.LOGRAV.acted(world, mobj, null, mobj.momZ, 0);
        }
        if (flags.bounces(mobj)) {
            mobj.momZ -= Momentum.GRAVITY;
            return true;
        }
        if (flies(flags, mobj)) {
            mobj.momZ = damped(mobj.momZ, AIR_FRICTION);
            return RavenFlag.FLY.acted(world, mobj, null, mobj.momZ, 0);
        }
        return false;
    }

    static boolean flies(RavenFlags flags, Mobj mobj) {
        return flags.has(mobj, RavenFlag.FLY) && !mobj.has(Flags.CORPSE | Flags.MISSILE);
    }

    /** Doom has no friction off the floor. A flier has a little, and standing on an actor has the ground's. */
    static boolean slowInTheAir(World world, RavenFlags flags, Mobj mobj) {
        boolean perched = flags.has(mobj, RavenFlag.ONMOBJ);
        if (mobj.z <= mobj.floorZ || mobj.has(Flags.SKULLFLY) || !(perched || flies(flags, mobj))) {
            return false;
        }
        mobj.momX = damped(mobj.momX, perched ? GROUND_FRICTION : AIR_FRICTION);
        mobj.momY = damped(mobj.momY, perched ? GROUND_FRICTION : AIR_FRICTION);
        world.probe.note(Fact.SLOWED_BY_FRICTION, mobj.id, mobj.momX, mobj.momY);
        return true;
    }

    private static int damped(int speed, int friction) {
        return Math.abs(speed) < Fixed.ONE / 16 ? 0 : Fixed.mul(speed, friction);
    }

    static void startAloft(World world, Mobj mobj) {
        int spare = mobj.ceilingZ - mobj.floorZ - mobj.height;
        if (spare > Fixed.of(48)) {
            mobj.z = mobj.floorZ
                    + Fixed.of(40)
                    + (spare - Fixed.of(40)) / 256 * world.extensions.random(world.probe, FlagTopic.SPAWN_HEIGHT);
            RavenFlag.SPAWNFLOAT.acted(world, mobj, null, mobj.z - mobj.floorZ, 0);
        }
    }

    static void bob(World world, Mobj mobj) {
        int phase = (world.level.time + mobj.id * 11) % BOB_PERIOD;
        mobj.z = mobj.floorZ + BOB_HEIGHT * Angle.fineSine(phase * (Angle.FINE_ANGLES / BOB_PERIOD));
        RavenFlag.FLOATBOB.acted(world, mobj, null, mobj.z - mobj.floorZ, 0);
    }

    /** Makes Doom's vertical move, and takes back as much of it as went into another actor. */
    static boolean moveAmongOthers(World world, RavenFlags flags, Mobj mobj) {
        int before = mobj.z;
        world.momentum.riseOrFall(mobj);
        flags.store(mobj, RavenFlag.ONMOBJ, false);
        world.mobjs.eachNear(mobj.x, mobj.y, mobj.radius + BlockGrid.MAX_RADIUS, other -> {
            boolean wasAbove = before >= other.top();
            boolean wasClear = wasAbove || before + mobj.height <= other.z;
            boolean inLine =
                    Math.max(Math.abs(other.x - mobj.x), Math.abs(other.y - mobj.y)) < other.radius + mobj.radius;
            if (other != mobj
                    && other.has(Flags.SOLID)
                    && inLine
                    && wasClear
                    && mobj.z <= other.top()
                    && mobj.top() > other.z) {
                mobj.z = wasAbove ? other.top() : other.z - mobj.height;
                mobj.momZ = 0;
                flags.store(mobj, RavenFlag.ONMOBJ, wasAbove);
                (wasAbove ? RavenFlag.ONMOBJ : RavenFlag.PASSMOBJ).acted(world, mobj, other, 0, 0);
            }
            return true;
        });
        return true;
    }
}
