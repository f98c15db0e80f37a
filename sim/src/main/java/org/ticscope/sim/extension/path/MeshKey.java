package org.ticscope.sim.extension.path;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.map.SectorPlan;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.Thinker;

/**
 * All that a map's mesh depends on. Doors and lifts move without changing it.
 *
 * @param movable the sectors that a line can move, and any others that have left the heights that the map gave them
 * @param scenery the solid things that can be neither moved nor destroyed
 */
record MeshKey(int radius, int height, boolean floats, BitSet movable, List<Post> scenery) {
    record Post(Spot centre, int radius) {}

    static MeshKey of(Level level, Mobj mobj) {
        BitSet movable = Barriers.sectorsWorkedBy(level.map, special -> true);
        for (Sector sector : level.sectors) {
            SectorPlan plan = level.map.sectors.get(sector.number);
            if (sector.floor != plan.floor() || sector.ceiling != plan.ceiling()) {
                movable.set(sector.number);
            }
        }
        List<Post> scenery = new ArrayList<>();
        for (Thinker thinker : level.thinkers) {
            if (thinker instanceof Mobj thing
                    && !thing.removed
                    && thing.has(Flags.SOLID)
                    && thing.info.deathState() == StateId.NULL
                    && Walkability.isScenery(thing)) {
                scenery.add(new Post(Spot.of(thing), thing.radius));
            }
        }
        return new MeshKey(mobj.radius, mobj.height, mobj.has(Flags.FLOAT), movable, scenery);
    }
}
