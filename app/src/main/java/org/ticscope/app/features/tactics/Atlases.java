package org.ticscope.app.features.tactics;

import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.path.MapGraphs;
import org.ticscope.sim.play.World;

/** Lends overlays the grids and meshes that a world's minds have built, or keeps its own where there are no minds. */
final class Atlases {
    private final MapGraphs own = new MapGraphs();

    MapGraphs of(World world) {
        Minds minds = world.extensions.find(Minds.class);
        return (minds == null ? own : minds.atlas).copy();
    }
}
