package org.ticscope.sim.play.movement;

import java.util.function.Predicate;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.BlockGrid;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;

/** Puts a mobj in a new place, if the place allows it. */
public final class Mover extends Subsystem {
    /** The highest step that anything climbs, and the deepest drop that a walker stands over. */
    public static final int MAX_STEP = Fixed.of(24);

    private static final int TELEFRAG_DAMAGE = 10_000;
    private static final int FINAL_MAP = 30;

    private final Predicate<Mobj> stomp = this::stomp;
    private boolean gapWasTallEnough;

    public Mover(World world) {
        super(world);
    }

    /** P_TryMove: only the destination is tested, never the way there. */
    // Rule Routine.TRY_MOVE: Trying a move
    public boolean tryMove(Mobj mobj, int x, int y) {
        probe.enter(Routine.TRY_MOVE, mobj.id, mobj.x, mobj.y, x, y, mobj.radius);
        gapWasTallEnough = false;
        // > if a thing or wall is in the way: return no
        if (!world.collision.fits(mobj, x, y)
                || !(mobj.has(Flags.NOCLIP) || heightsAllow(mobj))
                || !world.extensions.allowsMove(world, mobj, x, y)) {
            return probe.leave(Routine.TRY_MOVE, false);
        }
        int fromX = mobj.x;
        int fromY = mobj.y;
        // > move there, and relink in the blockmap
        world.collision.commit(mobj, x, y);
        probe.note(Fact.MOVED, mobj.id, x, y);
        // > set off the special lines crossed
        if (!mobj.has(Flags.TELEPORT | Flags.NOCLIP)) {
            triggerCrossedLines(mobj, fromX, fromY);
        }
        return probe.leave(Routine.TRY_MOVE, true);
    }

    /** Whether the last move failed only for being at the wrong height (floatok). */
    public boolean couldFloatThrough() {
        return gapWasTallEnough;
    }

    private boolean heightsAllow(Mobj mobj) {
        Collision place = world.collision;
        // > if gap lower than it is tall: return no
        int gap = place.ceiling() - place.floor();
        if (!probe.test(
                Rule.GAP_TALL_ENOUGH,
                gap >= mobj.height,
                gap,
                mobj.height,
                place.ceilingLine() != Line.NONE ? place.ceilingLine() : place.floorLine())) {
            return false;
        }
        gapWasTallEnough = true;
        int headroom = place.ceiling() - mobj.z;
        int step = place.floor() - mobj.z;
        int drop = place.floor() - place.dropOff();
        boolean reachable = mobj.has(Flags.TELEPORT)
                // > if would hit its head: return no
                || (probe.test(Rule.HEAD_CLEARS, headroom >= mobj.height, headroom, mobj.height, place.ceilingLine())
                        // > if a step up of over {MAX_STEP:units}: return no
                        && probe.test(Rule.STEP_LOW_ENOUGH, step <= MAX_STEP, step, MAX_STEP, place.floorLine()));
        // > if walking over a drop of over {MAX_STEP:units}: return no
        return reachable
                && (mobj.has(Flags.DROPOFF | Flags.FLOAT)
                        || (drop > MAX_STEP && world.extensions.grants(world, mobj, Extension.Trait.CROSSES_LEDGES))
                        || probe.test(
                                Rule.DROP_SHALLOW_ENOUGH,
                                drop <= MAX_STEP,
                                drop,
                                MAX_STEP,
                                place.dropOffLine() != Line.NONE ? place.dropOffLine() : place.floorLine()));
    }

    private void triggerCrossedLines(Mobj mobj, int fromX, int fromY) {
        SpecialLines touched = world.collision.specialLines();
        while (!touched.isEmpty()) {
            Line line = touched.pop();
            boolean fromBehind = line.hasBehind(fromX, fromY);
            if (fromBehind != line.hasBehind(mobj.x, mobj.y)) {
                world.triggers.cross(line, mobj, fromBehind);
            }
        }
    }

    /** P_TeleportMove: ignores lines, and kills whatever is in the way, if this mobj may. */
    // Rule Routine.TELEPORT_MOVE: Arriving by teleport
    public boolean teleport(Mobj mobj, int x, int y) {
        probe.enter(Routine.TELEPORT_MOVE, mobj.id, x, y);
        world.collision.begin(mobj, x, y);
        // > for each shootable thing at the place:
        boolean clear = world.mobjs.eachNear(x, y, mobj.radius + BlockGrid.MAX_RADIUS, stomp);
        // > move there, whatever the lines
        if (clear) {
            world.collision.commit(mobj, x, y);
            probe.note(Fact.MOVED, mobj.id, x, y);
        }
        return probe.leave(Routine.TELEPORT_MOVE, clear);
    }

    /** PIT_StompThing. */
    private boolean stomp(Mobj other) {
        if (!other.has(Flags.SHOOTABLE) || !world.collision.overlaps(other)) {
            return true;
        }
        Mobj arrival = world.collision.mover();
        // >   if a monster arriving, not on map {FINAL_MAP}: return no
        boolean mayStomp = arrival.isPlayer()
                || world.level.mapNumber == FINAL_MAP
                || world.extensions.grants(world, arrival, Extension.Trait.TELEFRAGS);
        if (probe.test(Rule.MAY_TELEFRAG, mayStomp, other.id)) {
            // >   deal it {TELEFRAG_DAMAGE} damage
            world.damage.deal(other, arrival, arrival, TELEFRAG_DAMAGE);
        }
        return mayStomp;
    }

    /** P_ThingHeightClip: follows a floor or ceiling that has moved. False if the mobj no longer fits. */
    public boolean refit(Mobj mobj) {
        boolean grounded = mobj.z == mobj.floorZ;
        world.collision.fits(mobj, mobj.x, mobj.y);
        mobj.floorZ = world.collision.floor();
        mobj.ceilingZ = world.collision.ceiling();
        if (grounded) {
            mobj.z = mobj.floorZ;
        } else if (mobj.top() > mobj.ceilingZ) {
            mobj.z = mobj.ceilingZ - mobj.height;
        }
        int gap = mobj.ceilingZ - mobj.floorZ;
        return probe.test(Rule.STILL_FITS, gap >= mobj.height, mobj.id, gap, mobj.height);
    }
}
