package org.ticscope.sim.play.sectors;

import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.World;

/** The ways that a ceiling can be set going (ceiling_e). */
public enum CeilingMove {
    LOWER_TO_FLOOR,
    LOWER_TO_ABOVE_FLOOR,
    RAISE_TO_HIGHEST,
    CRUSHER,
    FAST_CRUSHER,
    SILENT_CRUSHER;

    private static final int GAP = Fixed.of(8);

    /** Doom lists this many. One more still moves, but cannot be stopped and never finishes. */
    private static final int LISTED_LIMIT = 30;

    boolean isCrusher() {
        return this == CRUSHER || this == FAST_CRUSHER || this == SILENT_CRUSHER;
    }

    /** EV_DoCeiling. */
    boolean start(World world, int tag) {
        if (isCrusher()) {
            setStopped(world, tag, false);
        }
        return Neighbours.startInIdle(world.level, tag, sector -> startIn(world, sector));
    }

    /** EV_CeilingCrushStop and P_ActivateInStasisCeiling. */
    static boolean setStopped(World world, int tag, boolean stopped) {
        for (Thinker thinker : world.level.activeCeilings) {
            if (thinker instanceof CeilingMover ceiling && ceiling.tag == tag) {
                ceiling.stopped = stopped;
            }
        }
        return true;
    }

    private void startIn(World world, Sector sector) {
        var ceiling = new CeilingMover(world.level, sector, this);
        ceiling.speed = this == FAST_CRUSHER ? Fixed.of(2) : Fixed.ONE;
        ceiling.direction = this == RAISE_TO_HIGHEST ? PlaneMover.UP : PlaneMover.DOWN;
        ceiling.top = this == RAISE_TO_HIGHEST ? Neighbours.highestCeiling(world.level, sector) : sector.ceiling;
        ceiling.bottom = this == LOWER_TO_FLOOR ? sector.floor : sector.floor + GAP;
        ceiling.begin(world);
        if (world.level.activeCeilings.size() < LISTED_LIMIT) {
            world.level.activeCeilings.add(ceiling);
        }
    }
}
