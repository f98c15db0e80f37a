package org.ticscope.sim.play.movement;

import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.Sound;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.StateCause;

/** Movement by momentum: players, missiles, charges, knockback and falls. A monster's walk uses none of it. */
public final class Momentum extends Subsystem {
    public static final int GRAVITY = Fixed.ONE;
    public static final int FLOAT_SPEED = Fixed.of(4);

    private static final int MAX_SPEED = Fixed.of(30);
    private static final int STOP_SPEED = Fixed.ONE / 16;
    private static final int FRICTION = 0xE800;
    private static final int RUNNING_STATES = 4;

    public Momentum(World world) {
        super(world);
    }

    /** P_XYMovement. */
    // Rule Routine.MOVE_ACROSS: Momentum
    public void moveAcross(Mobj mobj) {
        probe.enter(Routine.MOVE_ACROSS, mobj.id, mobj.momX, mobj.momY);
        // > if a charge with no momentum: end it
        if ((mobj.momX | mobj.momY) == 0) {
            endCharge(mobj);
        } else if (travel(mobj) && !world.extensions.slowDown(world, mobj) && feelsFriction(mobj)) {
            slowDown(mobj);
        }
        probe.leave(Routine.MOVE_ACROSS);
    }

    /** A lost soul's charge ends with it forgetting what it was doing. */
    void endCharge(Mobj mobj) {
        mobj.flags &= ~Flags.SKULLFLY;
        mobj.stop();
        probe.note(Fact.CHARGE_ENDED, mobj.id);
        world.mobjs.setState(mobj, mobj.info.spawnState(), StateCause.CHARGE_ENDS);
    }

    /** A fast move is made in two halves, but only when it is fast to the east or north. False if lost in the sky. */
    private boolean travel(Mobj mobj) {
        mobj.momX = Math.max(-MAX_SPEED, Math.min(mobj.momX, MAX_SPEED));
        mobj.momY = Math.max(-MAX_SPEED, Math.min(mobj.momY, MAX_SPEED));
        int east = mobj.momX;
        int north = mobj.momY;
        // > try the move, in halves if it is quick; if blocked:
        if (east > MAX_SPEED / 2 || north > MAX_SPEED / 2) {
            return advance(mobj, east / 2, north / 2) && advance(mobj, east >> 1, north >> 1);
        }
        return advance(mobj, east, north);
    }

    private boolean advance(Mobj mobj, int east, int north) {
        if (world.mover.tryMove(mobj, mobj.x + east, mobj.y + north) || world.extensions.blocked(world, mobj)) {
            return true;
        }
        // >   a player slides
        if (mobj.isPlayer()) {
            world.sliding.slide(mobj);
        } else if (mobj.has(Flags.MISSILE)) {
            // >   a missile explodes, or is lost in the sky
            if (probe.test(Rule.HIT_THE_SKY, blockedUnderSky())) {
                world.mobjs.remove(mobj);
                return false;
            }
            world.missiles.explode(mobj);
        } else {
            // >   anything else stops
            mobj.momX = 0;
            mobj.momY = 0;
            probe.note(Fact.MOMENTUM_SET, mobj.id, 0, 0, mobj.momZ);
        }
        return true;
    }

    private boolean blockedUnderSky() {
        int line = world.collision.ceilingLine();
        return line != Line.NONE && world.level.sectors[world.level.map.lines[line].backSector].hasSky;
    }

    private boolean feelsFriction(Mobj mobj) {
        if (mobj.has(Flags.MISSILE | Flags.SKULLFLY) || mobj.z > mobj.floorZ) {
            return false;
        }
        // A corpse that is half over a ledge keeps sliding, so that it falls off.
        return !(mobj.has(Flags.CORPSE)
                && speed(mobj) > Fixed.ONE / 4
                && mobj.floorZ != world.level.sectorOf(mobj).floor);
    }

    private void slowDown(Mobj mobj) {
        Player player = mobj.isPlayer() ? world.players[mobj.player] : null;
        boolean pushing = player != null && (player.command.forward() != 0 || player.command.side() != 0);
        // > on the ground, friction keeps {FRICTION:units} of its speed
        if (speed(mobj) >= STOP_SPEED || pushing) {
            mobj.momX = Fixed.mul(mobj.momX, FRICTION);
            mobj.momY = Fixed.mul(mobj.momY, FRICTION);
        } else {
            if (player != null && isRunning(player.body())) {
                world.mobjs.setState(player.body(), StateId.PLAY, StateCause.STOPS);
            }
            mobj.momX = 0;
            mobj.momY = 0;
        }
        probe.note(Fact.SLOWED_BY_FRICTION, mobj.id, mobj.momX, mobj.momY);
    }

    private static int speed(Mobj mobj) {
        return Math.max(Math.abs(mobj.momX), Math.abs(mobj.momY));
    }

    private static boolean isRunning(Mobj body) {
        int frame = body.state.number() - StateId.PLAY_RUN1;
        return frame >= 0 && frame < RUNNING_STATES;
    }

    /** P_ZMovement. */
    // Rule Routine.MOVE_UP_OR_DOWN: Rising and falling
    public void moveUpOrDown(Mobj mobj) {
        probe.enter(Routine.MOVE_UP_OR_DOWN, mobj.id, mobj.z, mobj.momZ);
        if (!world.extensions.moveUpOrDown(world, mobj)) {
            riseOrFall(mobj);
        }
        probe.leave(Routine.MOVE_UP_OR_DOWN);
    }

    /** The body of P_ZMovement, for an extension that wraps it. */
    public void riseOrFall(Mobj mobj) {
        // > add its vertical speed to its height
        mobj.z += mobj.momZ;
        // > a flier drifts toward its target's height
        if (mobj.has(Flags.FLOAT) && mobj.target != null && !mobj.has(Flags.SKULLFLY | Flags.INFLOAT)) {
            floatToward(mobj, mobj.target);
        }
        // > if at the floor: land; a missile explodes
        if (probe.test(Rule.REACHED_FLOOR, mobj.z <= mobj.floorZ, mobj.z, mobj.floorZ)) {
            if (world.extensions.land(world, mobj)) {
                return;
            }
            land(mobj);
            if (burstsOnPlane(mobj)) {
                return;
            }
        } else if (!world.extensions.fall(world, mobj) && !mobj.has(Flags.NOGRAVITY)) {
            // > else gravity pulls, unless MF_NOGRAVITY
            mobj.momZ -= mobj.momZ == 0 ? 2 * GRAVITY : GRAVITY;
            probe.note(Fact.PULLED_BY_GRAVITY, mobj.id, mobj.momZ);
        }
        // > if at the ceiling: stop; a missile explodes
        if (mobj.top() > mobj.ceilingZ) {
            mobj.momZ = Math.min(mobj.momZ, 0);
            mobj.z = mobj.ceilingZ - mobj.height;
            bounceIfCharging(mobj);
            probe.note(Fact.HIT_CEILING, mobj.id, mobj.ceilingZ);
            burstsOnPlane(mobj);
        }
    }

    /** A flier drifts to its target's height once the slope between them is steeper than one in three. */
    private void floatToward(Mobj mobj, Mobj target) {
        int rise = target.z + (mobj.height >> 1) - mobj.z;
        int distance = mobj.roughDistanceTo(target);
        int steepness = rise < 0 ? -(rise * 3) : rise * 3;
        if (probe.test(Rule.FLOATS_TO_TARGET, distance < steepness, distance, rise)) {
            mobj.z += Integer.signum(rise) * FLOAT_SPEED;
        }
    }

    /** Version 1.9 stops the fall before it reverses a charge, so its lost souls do not bounce. */
    private void land(Mobj mobj) {
        boolean bouncesFirst = world.content.version() != GameVersion.DOOM_1_9;
        if (bouncesFirst) {
            bounceIfCharging(mobj);
        }
        if (mobj.isPlayer() && mobj.momZ < -8 * GRAVITY) {
            world.mobjs.playSound(mobj, Sound.OOF);
        }
        mobj.momZ = Math.max(mobj.momZ, 0);
        mobj.z = mobj.floorZ;
        if (!bouncesFirst) {
            bounceIfCharging(mobj);
        }
    }

    private static void bounceIfCharging(Mobj mobj) {
        if (mobj.has(Flags.SKULLFLY)) {
            mobj.momZ = -mobj.momZ;
        }
    }

    private boolean burstsOnPlane(Mobj mobj) {
        boolean bursts = mobj.has(Flags.MISSILE) && !mobj.has(Flags.NOCLIP);
        if (bursts) {
            world.missiles.explode(mobj);
        }
        return bursts;
    }
}
