package org.ticscope.sim.extension.steering;

import java.util.List;
import org.ticscope.sim.extension.path.FreeSteps;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.extension.path.Walkability;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Reynolds's steering: wish for a velocity, bend the wish round walls, and accelerate towards it. */
final class Steering {
    static final Spot STILL = new Spot(0, 0);

    private static final int STRIDES_TO_FULL_SPEED = 4;
    /** The angle from a wall's normal at which it runs along the wall. */
    private static final int VEER = Angle.ofDegrees(80);

    private static final int LOOK_AHEAD = Fixed.of(48);
    private static final int SLOWING_DISTANCE = Fixed.of(128);

    private final World world;
    private final Mobj mobj;
    private final int topSpeed;

    Steering(World world, Mobj mobj) {
        this.world = world;
        this.mobj = mobj;
        this.topSpeed = FreeSteps.stride(mobj);
    }

    /** Kinematic seek has no velocity to change: it turns at once. */
    void seekAtOnce(Mobj target) {
        FreeSteps.face(mobj, mobj.bearingTo(target));
        world.probe.note(SteeringTopic.WISH, mobj.angle, topSpeed, Spot.of(mobj).distanceTo(Spot.of(target)));
        FreeSteps.walk(world, mobj, Spot.of(mobj).toward(aimFor(target), topSpeed));
    }

    /**
     * The target's centre, until the boxes are about to meet, and then the middle of its nearer side. A stride at the
     * centre would be refused whole, which can leave a monster just out of reach for good.
     */
    private Spot aimFor(Mobj target) {
        long east = (long) mobj.x - target.x;
        long north = (long) mobj.y - target.y;
        int touching = mobj.radius + target.radius;
        if (Math.max(Math.abs(east), Math.abs(north)) >= (long) touching + topSpeed) {
            return Spot.of(target);
        }
        return Math.abs(east) >= Math.abs(north)
                ? new Spot(target.x + Long.signum(east) * touching, target.y)
                : new Spot(target.x, target.y + Long.signum(north) * touching);
    }

    /** Takes one stride, and returns the new velocity. */
    Spot steer(Mode mode, Mobj target, Spot velocity) {
        int distance = Spot.of(mobj).distanceTo(Spot.of(target));
        int gap = Math.max(0, distance - mobj.radius - target.radius);
        int heading = mobj.bearingTo(target) + (mode == Mode.FLEE ? Angle.DEG_180 : 0);
        int speed = mode == Mode.ARRIVE
                ? Fixed.mul(topSpeed, Fixed.div(Math.min(gap, SLOWING_DISTANCE), SLOWING_DISTANCE))
                : topSpeed;
        world.probe.note(SteeringTopic.WISH, heading, speed, distance);
        int lookAhead = mode == Mode.FLEE ? LOOK_AHEAD : Math.min(gap, LOOK_AHEAD);
        Spot wish = avoidWalls(heading, speed, lookAhead, velocity);
        Spot changed = velocity.toward(wish, topSpeed / STRIDES_TO_FULL_SPEED);
        world.probe.note(SteeringTopic.VELOCITY, STILL.bearingTo(changed), STILL.distanceTo(changed));
        return move(changed);
    }

    /** Turns the wish along the nearest wall ahead, the way that it is already tending, and a little away from it. */
    private Spot avoidWalls(int heading, int speed, int lookAhead, Spot velocity) {
        Spot here = Spot.of(mobj);
        Line wall = new Walkability(world.level, mobj).firstWall(here, here.along(heading, lookAhead));
        if (wall == null) {
            world.probe.test(SteeringTopic.WALL_AHEAD, false, Line.NONE, 0, lookAhead);
            return STILL.along(heading, speed);
        }
        int normal = Angle.of(wall.dx, wall.dy) + (wall.hasBehind(mobj.x, mobj.y) ? Angle.DEG_90 : -Angle.DEG_90);
        world.probe.test(SteeringTopic.WALL_AHEAD, true, wall.number, normal, lookAhead);
        int tendency = STILL.bearingTo(velocity.along(heading, speed));
        return STILL.along(normal + (tendency - normal >= 0 ? VEER : -VEER), speed);
    }

    /** Moves by a velocity, or by whichever part of it is free, and returns the part that was. */
    private Spot move(Spot velocity) {
        if (!velocity.equals(STILL)) {
            FreeSteps.face(mobj, STILL.bearingTo(velocity));
        }
        for (Spot part : List.of(velocity, new Spot(velocity.x(), 0), new Spot(0, velocity.y()))) {
            if (!part.equals(STILL) && FreeSteps.walk(world, mobj, new Spot(mobj.x + part.x(), mobj.y + part.y()))) {
                return part;
            }
        }
        return STILL;
    }
}
