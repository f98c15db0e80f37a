package org.ticscope.sim.extension.path;

import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/**
 * A route being walked. It steps round whatever gets in the way, and searches again if that fails. Immutable.
 *
 * @param setbacks how many strides have failed since it last reached a corner
 */
public record Journey(Route route, int setbacks) {
    /** Enough failed strides to wait out a slow door. */
    private static final int PATIENCE = 48;

    private static final int SETBACKS_PER_SEARCH = 4;
    private static final int ELBOW_ROOM = Fixed.of(24);

    public Journey(Route route) {
        this(route, 0);
    }

    /** Whether it has arrived or given up. */
    public boolean isOver() {
        return route.isFinished() || setbacks > PATIENCE;
    }

    /** Whether a walker that has stopped counts as having arrived. */
    public static boolean isNearEnough(Mobj mobj, Spot goal) {
        return Spot.of(mobj).distanceTo(goal) < nearEnough(mobj);
    }

    private static int nearEnough(Mobj mobj) {
        return 3 * mobj.radius + ELBOW_ROOM;
    }

    /** Takes one stride along the route, and returns what is left of the journey. */
    public Journey advance(World world, MapGraphs atlas, Mobj mobj, int stride) {
        Journey journey = this;
        for (int left = stride; left > 0 && !journey.isOver(); ) {
            Spot from = Spot.of(mobj);
            Spot corner = journey.route.corners().get(0);
            Spot to = from.toward(corner, left);
            if (!from.equals(corner)) {
                FreeSteps.face(mobj, from.bearingTo(corner));
            }
            if (!FreeSteps.walk(world, mobj, to)) {
                return journey.blocked(world, atlas, mobj, left);
            }
            if (!Spot.of(mobj).equals(to)) {
                return journey.afterSetback(world, atlas, mobj);
            }
            if (!to.equals(corner)) {
                break;
            }
            left -= from.distanceTo(corner);
            journey = new Journey(journey.route.skipping(1));
        }
        return journey;
    }

    private Journey blocked(World world, MapGraphs atlas, Mobj mobj, int stride) {
        Spot here = Spot.of(mobj);
        // Someone may be standing on the goal itself.
        int distance = here.distanceTo(route.goal());
        int nearEnough = nearEnough(mobj);
        if (route.corners().size() <= 2 && world.probe.below(PathTopic.NEAR_ENOUGH, distance, nearEnough)) {
            return new Journey(route.skipping(route.corners().size()));
        }
        // Everyone keeps to the right, so that two who meet head on get past each other.
        for (int turn : new int[] {-Angle.DEG_45, -Angle.DEG_90, Angle.DEG_45, Angle.DEG_90}) {
            if (FreeSteps.walk(world, mobj, here.along(mobj.angle + turn, stride))) {
                break;
            }
        }
        return afterSetback(world, atlas, mobj);
    }

    private Journey afterSetback(World world, MapGraphs atlas, Mobj mobj) {
        if (!route.searched() || (setbacks + 1) % SETBACKS_PER_SEARCH != 0) {
            return new Journey(route, setbacks + 1);
        }
        Route fresh = new PathSearch(world.level, world.probe, atlas, mobj, route.goal()).wholeRoute();
        return new Journey(fresh != null ? fresh : route, setbacks + 1);
    }
}
