package org.ticscope.sim.debug.edit;

import org.ticscope.sim.play.World;

/**
 * A change with its place in history.
 *
 * @param tic the tic that it is made in, or just after
 * @param before the thinker whose turn it comes before, or {@link #AFTER_TIC}
 * @param text what it did, in words
 */
public record Edit(int tic, int before, Change change, String text) {
    /** In place of a thinker: the edit is made once its tic is over. */
    public static final int AFTER_TIC = 0;

    /** A change that is about to be made to this world, between two tics. */
    public static Edit to(World world, Change change) {
        return new Edit(world.tic, AFTER_TIC, change, change.describe(world));
    }
}
