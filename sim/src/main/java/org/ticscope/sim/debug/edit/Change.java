package org.ticscope.sim.debug.edit;

import org.ticscope.sim.play.World;

/**
 * Something the user does to a world. Each kind is a record of plain values (numbers, text, enums, subjects, and lists
 * and records of them) that has a {@link ChangeKind}. The components' names are part of the saved format.
 */
public interface Change {
    /** Makes the change, the same way each time. It refuses with a {@code BadInputException}. */
    void apply(World world);

    /** A short sentence for the list of edits, given the world just before the change. */
    String describe(World world);

    /** The mobj that it is aimed at, or 0. A record's component of this name answers. */
    default int mobj() {
        return 0;
    }

    /** Whether, as an edit at tic 0, it is made before the first level fills rather than after. */
    default boolean precedesLoading() {
        return false;
    }
}
