package org.ticscope.sim.play.sectors;

import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;

/** A thinker that moves a floor or a ceiling. While it lives, no tagged line starts another in its sector. */
public abstract class PlaneMover extends SectorThinker {
    public static final int UP = 1;
    public static final int DOWN = -1;

    /** Fixed point, a tic. */
    public int speed;

    PlaneMover(Level level, Sector sector) {
        super(level, sector);
    }

    @Override
    final void begin(World world) {
        super.begin(world);
        world.level.sectors[sector].mover = this;
    }

    /** Takes it off its sector and marks it for unlinking. */
    final void finish(World world) {
        world.level.sectors[sector].mover = null;
        world.level.activeLifts.remove(this);
        world.level.activeCeilings.remove(this);
        removed = true;
        world.probe.note(Fact.SECTOR_THINKER_FINISHED, id, sector);
    }

    /** A manual door line takes whatever is moving its sector for a door, and flips the field where a door's direction would be. */
    abstract void pushAsDoor(boolean byPlayer);
}
