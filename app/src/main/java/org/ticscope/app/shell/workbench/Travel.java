package org.ticscope.app.shell.workbench;

import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.LevelTime;
import org.ticscope.sim.debug.view.Subject;

/** Moves the cursor to a moment that may not have been played yet, with progress and a way to cancel. */
public final class Travel {
    private Travel() {}

    public static void to(Workbench bench, LevelTime time) {
        bench.runLong(
                "Going to " + time,
                (session, job) -> {
                    time.seekIn(session, job::proceed);
                    return time;
                },
                arrived -> {});
    }

    /** Pauses, goes there, and then selects a mobj unless it is 0. */
    public static void to(Workbench bench, Cursor cursor, int mobj) {
        bench.runLong("Going to tic " + cursor.tic(), (session, job) -> session.seek(cursor, job::proceed), arrived -> {
            if (arrived && mobj != 0) {
                bench.select(Subject.thinker(mobj));
            }
        });
    }
}
