package org.ticscope.sim.play.sectors;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;

/** T_MoveFloor: a floor that goes to one height and stays there. */
public final class FloorMover extends PlaneMover {
    public int direction;
    public int destination;
    public Planes.Force force = Planes.Force.YIELDS;

    /** The flat and the special that the sector takes on arrival. With no flat, neither changes. */
    @Nullable
    String newFlat;

    public int newSpecial;

    private FloorMover(Level level, Sector sector) {
        super(level, sector);
    }

    static FloorMover start(World world, Sector sector, int direction, int speed, int destination) {
        var floor = new FloorMover(world.level, sector);
        floor.direction = direction;
        floor.speed = speed;
        floor.destination = destination;
        floor.begin(world);
        return floor;
    }

    @Override
    void work(World world, Sector at) {
        if (world.planes.moveFloor(at, direction, speed, destination, force) == Planes.Result.ARRIVED) {
            if (newFlat != null) {
                at.floorFlat = newFlat;
                at.special = newSpecial;
            }
            finish(world);
        }
    }

    /** The field that it hits here has no effect on play. */
    @Override
    void pushAsDoor(boolean byPlayer) {}

    @Override
    public String title() {
        return "Moving floor";
    }

    @Override
    public String doomName() {
        return "T_MoveFloor";
    }
}
