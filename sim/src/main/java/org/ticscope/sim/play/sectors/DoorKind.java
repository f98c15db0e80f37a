package org.ticscope.sim.play.sectors;

import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;

/** The ways that a door can be set going (vldoor_e). */
public enum DoorKind {
    OPEN_WAIT_CLOSE(2),
    OPEN(2),
    CLOSE(2),
    CLOSE_WAIT_OPEN(2),
    FAST_OPEN_WAIT_CLOSE(8),
    FAST_OPEN(8),
    FAST_CLOSE(8),
    /** The five-minute door, until its time comes. */
    DELAYED(2);

    final int speed;

    DoorKind(int unitsPerTic) {
        this.speed = Fixed.of(unitsPerTic);
    }

    /** EV_DoDoor. False if no sector with the tag was free. */
    public boolean start(World world, int tag) {
        return Neighbours.startInIdle(world.level, tag, sector -> startIn(world, sector));
    }

    public Door startIn(World world, Sector sector) {
        var door = new Door(world.level, sector, this);
        door.begin(world);
        return door;
    }

    boolean closesAgain() {
        return this == OPEN_WAIT_CLOSE || this == FAST_OPEN_WAIT_CLOSE;
    }

    boolean endsOpen() {
        return this == OPEN || this == FAST_OPEN || this == CLOSE_WAIT_OPEN;
    }

    boolean onlyCloses() {
        return this == CLOSE || this == FAST_CLOSE;
    }
}
