package org.ticscope.sim.debug.edit;

import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.play.World;

/** Moves Doom's place in its table of 256 numbers, and the extensions' own place in it. */
public record SetRandomIndex(int doom, int extensions) implements Change {
    @Override
    public void apply(World world) {
        Targets.checkRange("a random index", doom, 0, RandomTable.SIZE - 1);
        Targets.checkRange("a random index", extensions, 0, RandomTable.SIZE - 1);
        world.randomIndex = doom;
        world.extensions.randomIndex = extensions;
    }

    @Override
    public String describe(World world) {
        return "Random index " + world.randomIndex + " → " + doom;
    }
}
