package org.ticscope.sim.play.movement;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Scratch;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;

/** P_SlideMove: a blocked player goes up to the wall, then spends the rest of the move along it. */
public final class Sliding extends Subsystem implements Intercepts.Visitor {
    private static final int ATTEMPTS = 2;

    /** How far short of the wall to stop, as a fraction of the move. */
    private static final int CLEARANCE = 0x800;

    private @Nullable Line wall;
    private int wallFraction;

    public Sliding(World world) {
        super(world);
    }

    // Rule Routine.SLIDE: Sliding along a wall
    public void slide(Mobj mobj) {
        probe.enter(Routine.SLIDE, mobj.id);
        if (!slideAlongWalls(mobj) && !world.mover.tryMove(mobj, mobj.x, mobj.y + mobj.momY)) {
            world.mover.tryMove(mobj, mobj.x + mobj.momX, mobj.y);
        }
        probe.leave(Routine.SLIDE);
    }

    /** False when sliding gets nowhere, and each axis is to be tried alone. */
    private boolean slideAlongWalls(Mobj mobj) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            // > trace the move from three corners
            Line nearest = findWall(mobj);
            // > move up to the nearest wall, or if there is none, along each axis alone
            if (nearest == null) {
                return false;
            }
            int approach = wallFraction - CLEARANCE;
            int rest = Math.min(Fixed.ONE, Fixed.ONE - wallFraction);
            if (approach > 0
                    && !world.mover.tryMove(
                            mobj, mobj.x + Fixed.mul(mobj.momX, approach), mobj.y + Fixed.mul(mobj.momY, approach))) {
                return false;
            }
            if (rest <= 0) {
                return true;
            }
            // > turn the rest of the move along the wall
            mobj.momX = Fixed.mul(mobj.momX, rest);
            mobj.momY = Fixed.mul(mobj.momY, rest);
            turnAlong(mobj, nearest);
            probe.note(Fact.SLID_ALONG, mobj.id, nearest.number, mobj.momX, mobj.momY);
            // > try that move; if blocked, start once more
            if (world.mover.tryMove(mobj, mobj.x + mobj.momX, mobj.y + mobj.momY)) {
                return true;
            }
        }
        return false;
    }

    /** Traces the move from the three leading corners of the box. */
    private @Nullable Line findWall(Mobj mobj) {
        int aheadX = mobj.momX > 0 ? mobj.radius : -mobj.radius;
        int aheadY = mobj.momY > 0 ? mobj.radius : -mobj.radius;
        wall = null;
        wallFraction = Fixed.ONE + 1;
        traceFrom(mobj, mobj.x + aheadX, mobj.y + aheadY);
        traceFrom(mobj, mobj.x - aheadX, mobj.y + aheadY);
        traceFrom(mobj, mobj.x + aheadX, mobj.y - aheadY);
        return wall;
    }

    private void traceFrom(Mobj mobj, int x, int y) {
        world.intercepts.trace(mobj, TracePurpose.SLIDE, x, y, x + mobj.momX, y + mobj.momY, this);
    }

    /** PTR_SlideTraverse. */
    @Override
    public boolean passesLine(Mobj mobj, Line line, int fraction) {
        if (!probe.test(Rule.LINE_STOPS_SLIDE, blocks(line, mobj), line.number)) {
            return true;
        }
        if (fraction < wallFraction) {
            wallFraction = fraction;
            wall = line;
        }
        return false;
    }

    private boolean blocks(Line line, Mobj mobj) {
        if (!line.has(Line.TWO_SIDED)) {
            return !line.hasBehind(mobj.x, mobj.y);
        }
        Scratch gap = world.scratch;
        gap.measureOpening(line, world.level.sectors);
        return gap.openRange < mobj.height
                || gap.openTop - mobj.z < mobj.height
                || gap.openBottom - mobj.z > Mover.MAX_STEP;
    }

    /** P_HitSlideLine: keeps the part of the momentum that runs along the line. */
    private static void turnAlong(Mobj mobj, Line line) {
        if (line.dx == 0) {
            mobj.momX = 0;
        } else if (line.dy == 0) {
            mobj.momY = 0;
        } else {
            int along = Angle.of(line.dx, line.dy) + (line.hasBehind(mobj.x, mobj.y) ? Angle.DEG_180 : 0);
            int between = Angle.of(mobj.momX, mobj.momY) - along;
            if (Angle.above(between, Angle.DEG_180)) {
                between += Angle.DEG_180;
            }
            int speed = Fixed.mul(Fixed.roughDistance(mobj.momX, mobj.momY), Angle.cos(between));
            mobj.momX = Fixed.mul(speed, Angle.cos(along));
            mobj.momY = Fixed.mul(speed, Angle.sin(along));
        }
    }
}
