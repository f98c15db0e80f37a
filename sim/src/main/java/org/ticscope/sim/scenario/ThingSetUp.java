package org.ticscope.sim.scenario;

import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** What a thing's option does to its mobj, once every thing of the level has been spawned. */
@FunctionalInterface
public interface ThingSetUp {
    void apply(World world, Mobj mobj, SceneNames cast);
}
