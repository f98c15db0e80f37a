package org.ticscope.sim.extension.steering;

import java.util.List;
import org.ticscope.sim.extension.body.Wish;
import org.ticscope.sim.extension.path.FreeSteps;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.extension.path.Walkability;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Reynolds's steering: wish for a velocity, bend the wish round walls, and accelerate towards it. */
final class SteeredStride {

    private static final int STRIDES_TO_FULL_SPEED = 4;

    private static final int LOOK_AHEAD = Fixed.of(48);
    private static final int SLOWING_DISTANCE = Fixed.of(128);

    private final World world;
    private final Mobj mobj;
    private final int topSpeed;

    SteeredStride(World world, Mobj mobj) {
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
        int bearing = mobj.bearingTo(target);
        Wish wish = switch (mode) {
            case FLEE -> Wish.flee(bearing, topSpeed);
            case ARRIVE -> Wish.arrive(bearing, topSpeed, gap, SLOWING_DISTANCE);
            default -> Wish.seek(bearing, topSpeed);
        };
        world.probe.note(SteeringTopic.WISH, wish.heading(), wish.speed(), distance);
        int lookAhead = mode == Mode.FLEE ? LOOK_AHEAD : Math.min(gap, LOOK_AHEAD);
        Spot wanted = avoidWalls(wish, lookAhead, velocity).velocity();
        Spot changed = velocity.toward(wanted, topSpeed / STRIDES_TO_FULL_SPEED);
        world.probe.note(SteeringTopic.VELOCITY, Spot.ZERO.bearingTo(changed), Spot.ZERO.distanceTo(changed));
        return move(changed);
    }

    private Wish avoidWalls(Wish wish, int lookAhead, Spot velocity) {
        Spot here = Spot.of(mobj);
        Line wall = new Walkability(world.level, mobj).firstWall(here, here.along(wish.heading(), lookAhead));
        if (wall == null) {
            world.probe.test(SteeringTopic.WALL_AHEAD, false, Line.NONE, 0, lookAhead);
            return wish;
        }
        int normal = Wish.normalOf(wall, mobj);
        world.probe.test(SteeringTopic.WALL_AHEAD, true, wall.number, normal, lookAhead);
        return wish.alongWall(normal, velocity);
    }

    /** Moves by a velocity, or by whichever part of it is free, and returns the part that was. */
    private Spot move(Spot velocity) {
        if (!velocity.equals(Spot.ZERO)) {
            FreeSteps.face(mobj, Spot.ZERO.bearingTo(velocity));
        }
        for (Spot part : List.of(velocity, new Spot(velocity.x(), 0), new Spot(0, velocity.y()))) {
            if (!part.equals(Spot.ZERO)
                    && FreeSteps.walk(world, mobj, new Spot(mobj.x + part.x(), mobj.y + part.y()))) {
                return part;
            }
        }
        return Spot.ZERO;
    }
}
