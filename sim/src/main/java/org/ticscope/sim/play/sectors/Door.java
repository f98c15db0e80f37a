package org.ticscope.sim.play.sectors;

import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Rule;

/** T_VerticalDoor: a ceiling that rises to just under its neighbours', and comes down to its floor. */
public final class Door extends PlaneMover {
    /** The directions of a door that stands still, between its moves or before its first opening. */
    public static final int WAITING = 0;

    public static final int WAITING_TO_OPEN = 2;

    private static final int LIP = Fixed.of(4);
    private static final int HALF_A_MINUTE = 30 * World.TICS_PER_SECOND;

    public DoorKind kind;
    public int direction;
    public int openHeight;

    /** How long it stays open, and how much of a wait is left. */
    public int wait = 150;

    public int countdown;

    Door(Level level, Sector sector, DoorKind kind) {
        super(level, sector);
        this.kind = kind;
        speed = kind.speed;
        direction = kind.onlyCloses() || kind == DoorKind.CLOSE_WAIT_OPEN ? DOWN : UP;
        openHeight = kind == DoorKind.CLOSE_WAIT_OPEN ? sector.ceiling : Neighbours.lowestCeiling(level, sector) - LIP;
    }

    /** P_SpawnDoorCloseIn30. Its open height and wait are never set. */
    static void closeInHalfAMinute(World world, Sector sector) {
        Door door = DoorKind.OPEN_WAIT_CLOSE.startIn(world, sector);
        door.direction = WAITING;
        door.countdown = HALF_A_MINUTE;
        door.openHeight = 0;
        door.wait = 0;
    }

    /** P_SpawnDoorRaiseIn5Mins. */
    static void openInFiveMinutes(World world, Sector sector) {
        Door door = DoorKind.DELAYED.startIn(world, sector);
        door.direction = WAITING_TO_OPEN;
        door.countdown = 10 * HALF_A_MINUTE;
    }

    @Override
    void work(World world, Sector at) {
        switch (direction) {
            case UP -> open(world, at);
            case DOWN -> close(world, at);
            default -> {
                countdown--;
                if (world.probe.test(Rule.WAIT_OVER, countdown == 0, countdown)) {
                    direction = kind.closesAgain() ? DOWN : UP;
                    kind = kind == DoorKind.DELAYED ? DoorKind.OPEN_WAIT_CLOSE : kind;
                }
            }
        }
    }

    private void open(World world, Sector at) {
        if (world.planes.moveCeiling(at, UP, speed, openHeight, Planes.Force.YIELDS) != Planes.Result.ARRIVED) {
            return;
        }
        if (kind.closesAgain()) {
            waitFor(wait);
        } else if (kind.endsOpen()) {
            finish(world);
        }
    }

    /** A door that has been pushed the wrong way for its kind never finishes. */
    private void close(World world, Sector at) {
        Planes.Result result = world.planes.moveCeiling(at, DOWN, speed, at.floor, Planes.Force.YIELDS);
        if (result == Planes.Result.OBSTRUCTED && !kind.onlyCloses()) {
            direction = UP;
        } else if (result == Planes.Result.ARRIVED && kind == DoorKind.CLOSE_WAIT_OPEN) {
            waitFor(HALF_A_MINUTE);
        } else if (result == Planes.Result.ARRIVED && (kind.closesAgain() || kind.onlyCloses())) {
            finish(world);
        }
    }

    private void waitFor(int tics) {
        direction = WAITING;
        countdown = tics;
    }

    /** Anyone reopens a closing door. Only a player shuts one. */
    @Override
    void pushAsDoor(boolean byPlayer) {
        direction = flipped(direction, byPlayer);
    }

    static int flipped(int direction, boolean byPlayer) {
        if (direction == DOWN) {
            return UP;
        }
        return byPlayer ? DOWN : direction;
    }

    @Override
    public String title() {
        return "Door";
    }

    @Override
    public String doomName() {
        return "T_VerticalDoor";
    }
}
