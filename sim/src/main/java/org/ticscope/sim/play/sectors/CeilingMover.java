package org.ticscope.sim.play.sectors;

import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;

/** T_MoveCeiling: a ceiling that moves once, or a crusher that goes up and down until it is stopped. */
public final class CeilingMover extends PlaneMover {
    public final CeilingMove kind;
    public final int tag;
    public int direction;
    public int top;
    public int bottom;

    /** Held by a "stop" line (in stasis). */
    public boolean stopped;

    CeilingMover(Level level, Sector sector, CeilingMove kind) {
        super(level, sector);
        this.kind = kind;
        this.tag = sector.tag;
    }

    @Override
    void work(World world, Sector at) {
        if (stopped) {
            return;
        }
        boolean down = direction == DOWN;
        boolean slowsOnBodies = down && kind != CeilingMove.FAST_CRUSHER && kind != CeilingMove.LOWER_TO_FLOOR;
        Planes.Force force = down && kind.isCrusher() ? Planes.Force.CRUSHES : Planes.Force.YIELDS;
        Planes.Result result = world.planes.moveCeiling(at, direction, speed, down ? bottom : top, force);
        if (result == Planes.Result.OBSTRUCTED && slowsOnBodies) {
            speed = Fixed.ONE / 8;
        } else if (result == Planes.Result.ARRIVED && kind.isCrusher()) {
            speed = slowsOnBodies ? Fixed.ONE : speed;
            direction = -direction;
        } else if (result == Planes.Result.ARRIVED && world.level.activeCeilings.contains(this)) {
            finish(world);
        }
    }

    /** The field that it hits here is the speed, which all but stops the ceiling. */
    @Override
    void pushAsDoor(boolean byPlayer) {
        speed = Door.flipped(speed, byPlayer);
    }

    @Override
    public String title() {
        return kind.isCrusher() ? "Crusher" : "Moving ceiling";
    }

    @Override
    public String doomName() {
        return "T_MoveCeiling";
    }
}
