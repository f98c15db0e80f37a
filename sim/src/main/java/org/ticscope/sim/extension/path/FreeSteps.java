package org.ticscope.sim.extension.path;

import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Steps at any angle, under the same rules as Doom's eight. */
public final class FreeSteps {
    /** Longer steps are cut up, so that none jumps a thin wall or takes two stairs at once. */
    static final int LONGEST_STEP = Fixed.of(8);

    private FreeSteps() {}

    /** How far a mobj goes at each call of A_Chase. */
    public static int stride(Mobj mobj) {
        return Fixed.of(Math.max(0, Math.min(mobj.info.speed(), 255)));
    }

    /** Walks straight to a place. False if it was stopped; opening a door or floating counts as going on. */
    public static boolean walk(World world, Mobj mobj, Spot to) {
        for (int pieces = Spot.of(mobj).distanceTo(to) / LONGEST_STEP + 1;
                pieces > 0 && !Spot.of(mobj).equals(to);
                pieces--) {
            Spot from = Spot.of(mobj);
            Spot next = from.toward(to, LONGEST_STEP);
            world.probe.enter(PathTopic.SHORT_STEP, mobj.id, from.bearingTo(next), from.distanceTo(next));
            // Rule PathTopic.SHORT_STEP: A step at any angle
            // > try the move, as Doom does @ TRY_MOVE
            // > blocked? float, or use the lines it touched
            boolean going = world.probe.leave(PathTopic.SHORT_STEP, world.walking.stepTo(mobj, next.x(), next.y()));
            if (!Spot.of(mobj).equals(next)) {
                return going;
            }
        }
        return true;
    }

    /** Faces along a heading, and keeps the move direction at the nearest of Doom's eight. */
    public static void face(Mobj mobj, int heading) {
        mobj.angle = heading;
        mobj.moveDir = (heading + Angle.DEG_45 / 2) >>> 29;
    }
}
