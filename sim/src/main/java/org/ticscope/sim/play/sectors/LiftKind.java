package org.ticscope.sim.play.sectors;

import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Roll;

/** The ways that a platform can be set going (plattype_e). */
public enum LiftKind {
    DOWN_WAIT_UP(Fixed.of(4)),
    FAST_DOWN_WAIT_UP(Fixed.of(8)),
    PERPETUAL(Fixed.ONE),
    RAISE_24_AND_CHANGE(Fixed.ONE / 2),
    RAISE_32_AND_CHANGE(Fixed.ONE / 2),
    RAISE_TO_NEXT_AND_CHANGE(Fixed.ONE / 2);

    private static final int WAIT = 3 * World.TICS_PER_SECOND;
    private static final int DOOM_LIMIT = 30;

    private final int speed;

    LiftKind(int speed) {
        this.speed = speed;
    }

    /** EV_DoPlat. */
    boolean start(World world, Line line) {
        if (this == PERPETUAL) {
            setStopped(world, line.tag, false);
        }
        return Neighbours.startInIdle(world.level, line.tag, sector -> startIn(world, sector, line));
    }

    /** EV_StopPlat and P_ActivateInStasis. */
    static boolean setStopped(World world, int tag, boolean stopped) {
        for (Thinker thinker : world.level.activeLifts) {
            if (thinker instanceof Lift lift && lift.tag == tag) {
                lift.stopped = stopped;
            }
        }
        return true;
    }

    private void startIn(World world, Sector sector, Line line) {
        Level level = world.level;
        var lift = new Lift(level, sector, this, line.tag);
        lift.speed = speed;
        lift.high = switch (this) {
            case DOWN_WAIT_UP, FAST_DOWN_WAIT_UP -> sector.floor;
            case PERPETUAL -> Math.max(sector.floor, Neighbours.highestFloor(level, sector));
            case RAISE_24_AND_CHANGE -> sector.floor + Fixed.of(24);
            case RAISE_32_AND_CHANGE -> sector.floor + Fixed.of(32);
            case RAISE_TO_NEXT_AND_CHANGE -> Neighbours.nextHigherFloor(world, sector);
        };
        if (this == DOWN_WAIT_UP || this == FAST_DOWN_WAIT_UP || this == PERPETUAL) {
            lift.low = Neighbours.lowestFloor(level, sector);
            lift.wait = WAIT;
            lift.status = this == PERPETUAL && (world.random(Roll.LIFT_DIRECTION) & 1) == 0
                    ? Lift.Status.RISING
                    : Lift.Status.SINKING;
        } else {
            // Its low height is never set, so when blocked it heads for height 0.
            sector.floorFlat = level.sectors[line.frontSector].floorFlat;
            sector.special = this == RAISE_TO_NEXT_AND_CHANGE ? 0 : sector.special;
        }
        lift.begin(world);
        level.activeLifts.add(lift);
        if (level.activeLifts.size() > DOOM_LIMIT) {
            world.markInexact("More than 30 lifts moved at once, at which Doom stops with an error.");
        }
    }
}
