package org.ticscope.sim.play;

import org.jspecify.annotations.Nullable;

/** Anything that gets a turn each tic (thinker_t): a mobj, or a sector's door, lift or light. */
public abstract class Thinker implements Cloneable {
    /** Mobjs count up from 1 on each level, and sector thinkers down from -1. */
    public final int id;

    /** Removal only marks a thinker. It is unlinked when the list's loop next reaches it. */
    public boolean removed;

    @Nullable
    Thinker next;

    protected Thinker(int id) {
        this.id = id;
    }

    /** Takes one turn. */
    protected abstract void think(World world);

    /** A twin with the same fields, whose references still point into the original's world. */
    final Thinker twin() {
        try {
            return (Thinker) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
