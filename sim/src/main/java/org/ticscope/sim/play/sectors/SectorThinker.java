package org.ticscope.sim.play.sectors;

import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;

/** A thinker that works on one sector. It names the sector by number, so a copy needs no mending. */
public abstract class SectorThinker extends Thinker {
    public final int sector;

    SectorThinker(Level level, Sector sector) {
        super(level.thinkers.nextSectorThinkerId());
        this.sector = sector.number;
    }

    /** What it is in plain words, such as "Door". */
    public abstract String title();

    /** The name of its routine in Doom, such as T_VerticalDoor. */
    public abstract String doomName();

    abstract void work(World world, Sector at);

    @Override
    protected final void think(World world) {
        world.probe.enter(Routine.SECTOR_TURN, id, sector);
        work(world, world.level.sectors[sector]);
        world.probe.leave(Routine.SECTOR_TURN);
    }

    void begin(World world) {
        world.level.thinkers.add(this);
        world.probe.note(Fact.SECTOR_THINKER_STARTED, id, sector);
    }
}
