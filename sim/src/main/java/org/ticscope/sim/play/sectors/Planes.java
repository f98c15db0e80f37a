package org.ticscope.sim.play.sectors;

import java.util.function.Predicate;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.map.CellBox;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.StateCause;

/** Moves floors and ceilings, and deals with whatever is in their way. */
public final class Planes extends Subsystem {
    /** How one tic's move went. */
    enum Result {
        MOVED,
        OBSTRUCTED,
        ARRIVED
    }

    /** What a plane does to a body that does not fit. */
    public enum Force {
        YIELDS,
        CRUSHES,
        /** Stairs never set their crush field. It is neither false nor true, so they hurt and still back off. */
        HURTS_AND_YIELDS
    }

    private static final int CRUSH_DAMAGE = 10;
    private static final int CRUSH_PERIOD = 4;

    private final Predicate<Mobj> squeeze = this::squeeze;
    private int movingSector;
    private boolean crushing;
    private boolean doesNotFit;

    public Planes(World world) {
        super(world);
    }

    Result moveFloor(Sector sector, int direction, int speed, int destination, Force force) {
        return move(sector, false, direction, speed, destination, force);
    }

    Result moveCeiling(Sector sector, int direction, int speed, int destination, Force force) {
        return move(sector, true, direction, speed, destination, force);
    }

    /** T_MovePlane. It arrives only by overshooting, and counts as arrived even when that last move is undone. */
    private Result move(Sector sector, boolean ceiling, int direction, int speed, int destination, Force force) {
        int from = ceiling ? sector.ceiling : sector.floor;
        int wanted = from + direction * speed;
        boolean arrives = direction == PlaneMover.UP ? wanted > destination : wanted < destination;
        boolean closing = ceiling == (direction == PlaneMover.DOWN);
        boolean obstructed =
                setHeight(sector, ceiling, arrives ? destination : wanted, force) && (arrives || closing || !ceiling);
        if (obstructed
                && probe.test(Rule.PLANE_BACKS_OFF, arrives || !closing || force != Force.CRUSHES, sector.number)) {
            setHeight(sector, ceiling, from, force);
        }
        if (arrives) {
            return Result.ARRIVED;
        }
        return obstructed ? Result.OBSTRUCTED : Result.MOVED;
    }

    private boolean setHeight(Sector sector, boolean ceiling, int height, Force force) {
        int from = ceiling ? sector.ceiling : sector.floor;
        if (ceiling) {
            sector.ceiling = height;
        } else {
            sector.floor = height;
        }
        probe.note(Fact.PLANE_MOVED, sector.number, ceiling ? 1 : 0, from, height);
        return refitMobjs(sector, force != Force.YIELDS);
    }

    /** P_ChangeSector: refits every mobj in the cells around a sector whose heights changed. True if a body does not fit. */
    // Rule Routine.CHANGE_SECTOR: Refitting mobjs
    public boolean refitMobjs(Sector sector, boolean crush) {
        probe.enter(Routine.CHANGE_SECTOR, 0, sector.number, crush ? 1 : 0);
        movingSector = sector.number;
        crushing = crush;
        doesNotFit = false;
        // > for each mobj in the cells round the sector:
        CellBox cells = world.level.map.cellsOf(sector.number);
        for (int column = cells.left(); column <= cells.right(); column++) {
            for (int row = cells.bottom(); row <= cells.top(); row++) {
                world.mobjs.eachInCell(column, row, squeeze);
            }
        }
        return !probe.leave(Routine.CHANGE_SECTOR, !doesNotFit);
    }

    /** PIT_ChangeSector. */
    private boolean squeeze(Mobj mobj) {
        // >   follow the floor; if it still fits: skip it
        if (world.mover.refit(mobj)) {
            return true;
        }
        // >   a corpse becomes a pool, 0 by 0
        if (mobj.health <= 0) {
            flatten(mobj);
        } else if (mobj.has(Flags.DROPPED)) {
            // >   a dropped item is removed
            world.mobjs.remove(mobj);
        } else if (mobj.has(Flags.SHOOTABLE)) {
            doesNotFit = true;
            // >   a crusher deals {CRUSH_DAMAGE}, once in {CRUSH_PERIOD} tics
            if (crushing && probe.test(Rule.CRUSHING_TIC, world.level.time % CRUSH_PERIOD == 0, world.level.time)) {
                crush(mobj);
            }
        }
        return true;
    }

    /** The pool keeps MF_CORPSE, so an arch-vile can still raise it. Any door or lift does this, not only a crusher. */
    private void flatten(Mobj corpse) {
        int radius = corpse.radius;
        int height = corpse.height;
        world.mobjs.setState(corpse, StateId.GIBS, StateCause.CRUSHED);
        corpse.flags &= ~Flags.SOLID;
        corpse.height = 0;
        corpse.radius = 0;
        probe.note(Fact.CRUSHED_TO_GIBS, corpse.id, movingSector, radius, height);
    }

    private void crush(Mobj mobj) {
        world.damage.deal(mobj, null, null, CRUSH_DAMAGE);
        Mobj blood = world.mobjs.spawn(MobjType.BLOOD, mobj.x, mobj.y, mobj.z + mobj.height / 2);
        blood.momX = world.randomSpread(Roll.CRUSH_SPRAY) << 12;
        blood.momY = world.randomSpread(Roll.CRUSH_SPRAY) << 12;
    }

    /** An overrun has put an address here. It is tested for being other than 0, so it reads as true. */
    public void overwriteCrushing() {
        crushing = true;
    }

    /** An overrun has put an address here. It is tested for being exactly 1, so it reads as false. */
    public void overwriteDoesNotFit() {
        doesNotFit = false;
    }
}
