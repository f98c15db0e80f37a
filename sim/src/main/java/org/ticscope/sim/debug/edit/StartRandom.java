package org.ticscope.sim.debug.edit;

import org.ticscope.sim.play.World;

/** Starts both random streams at an index before the first level fills, so that even the first countdowns differ. */
public record StartRandom(int index) implements Change {
    @Override
    public void apply(World world) {
        new SetRandomIndex(index, index).apply(world);
    }

    @Override
    public boolean precedesLoading() {
        return true;
    }

    @Override
    public String describe(World world) {
        return "The game starts at random index " + index;
    }
}
