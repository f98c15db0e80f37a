package org.ticscope.sim.play.sectors;

import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Rule;

/** T_PlatRaise: a floor that goes between two heights, and turns back when something is in the way. */
public final class Lift extends PlaneMover {
    /** What it is doing. */
    public enum Status {
        RISING,
        SINKING,
        WAITING
    }

    public final LiftKind kind;
    public final int tag;
    public Status status = Status.RISING;
    public int low;
    public int high;
    public int wait;
    public int countdown;

    /** Held by a "stop" line (in stasis). */
    public boolean stopped;

    Lift(Level level, Sector sector, LiftKind kind, int tag) {
        super(level, sector);
        this.kind = kind;
        this.tag = tag;
    }

    @Override
    void work(World world, Sector at) {
        if (stopped) {
            return;
        }
        switch (status) {
            case RISING -> rise(world, at);
            case SINKING -> {
                if (world.planes.moveFloor(at, DOWN, speed, low, Planes.Force.YIELDS) == Planes.Result.ARRIVED) {
                    changeTo(Status.WAITING);
                }
            }
            case WAITING -> {
                countdown--;
                if (world.probe.test(Rule.WAIT_OVER, countdown == 0, countdown)) {
                    status = at.floor == low ? Status.RISING : Status.SINKING;
                }
            }
        }
    }

    private void rise(World world, Sector at) {
        Planes.Result result = world.planes.moveFloor(at, UP, speed, high, Planes.Force.YIELDS);
        if (result != Planes.Result.MOVED) {
            changeTo(result == Planes.Result.ARRIVED ? Status.WAITING : Status.SINKING);
        }
        if (result == Planes.Result.ARRIVED && kind != LiftKind.PERPETUAL) {
            finish(world);
        }
    }

    private void changeTo(Status next) {
        status = next;
        countdown = wait;
    }

    /** A wait of -1 never counts down to 0, so the lift stays at its next stop. */
    @Override
    void pushAsDoor(boolean byPlayer) {
        if (countdown == DOWN || stopped) {
            countdown = Door.flipped(countdown, byPlayer);
        } else if (byPlayer) {
            wait = -1;
        }
    }

    @Override
    public String title() {
        return "Lift";
    }

    @Override
    public String doomName() {
        return "T_PlatRaise";
    }
}
