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

    // Rule Routine.SECTOR_TURN: A sector's thinker
    @Override
    protected final void think(World world) {
        world.probe.enter(Routine.SECTOR_TURN, id, sector);
        // > if waiting: count down @ WAIT_OVER
        // > a light: change, and choose the next wait @ FLASH_DURATION FLICKER_DEPTH LIGHT_SET
        // > a floor or ceiling: move; refit the mobjs @ PLANE_MOVED CHANGE_SECTOR
        // >   if a body does not fit: go back, unless crushing @ PLANE_BACKS_OFF PLANE_MOVED CHANGE_SECTOR
        // >   if arrived: wait, turn round or finish @ SECTOR_THINKER_FINISHED
        work(world, world.level.sectors[sector]);
        world.probe.leave(Routine.SECTOR_TURN);
    }

    void begin(World world) {
        world.level.thinkers.add(this);
        world.probe.note(Fact.SECTOR_THINKER_STARTED, id, sector);
    }
}
