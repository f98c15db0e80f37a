package org.ticscope.sim.debug.ghost;

import java.util.List;
import org.ticscope.sim.debug.history.Cursor;

/** What lies past the end of an array or a table, and what an accident wrote or read there. */
public sealed interface NearbyMemory permits Overrun, Overread {
    /** When each write or read happened, in order. */
    List<Cursor> moments();

    /** How many of them have happened by a moment. */
    default int doneBy(Cursor cursor) {
        return (int) moments().stream().filter(at -> !cursor.isBefore(at)).count();
    }
}
