package org.ticscope.sim.debug.history;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;

/**
 * What a session publishes for others to look at, on any thread.
 *
 * @param world a copy that nobody runs or changes; copy it again to try something
 * @param branch the branch that the cursor is on, which is also among the branches
 * @param recording the events of the cursor's tic, when the cursor is inside it
 * @param hit the breakpoint that brought the cursor here, if one did
 */
public record Frame(
        World world,
        Cursor cursor,
        Badge badge,
        Branch branch,
        List<Branch> branches,
        @Nullable TicRecording recording,
        Notes notes,
        @Nullable Hit hit,
        boolean canUndo,
        boolean canRedo) {
    private static final int RECENT_TICS = 35;

    /** For replays and questions about this branch. */
    public Run run() {
        return branch.run();
    }

    public Game game() {
        return run().game();
    }

    /** The marks of the last second, oldest first, on this level only. */
    public List<Mark> recentMarks() {
        int last = cursor.ticsDone();
        int levelStart = branch.levelStartUpTo(last);
        return branch.marks().between(Math.max(levelStart, last - RECENT_TICS + 1), last);
    }

    /** The halt that the cursor is standing at, if the next tic cannot be finished. */
    public @Nullable Halt halt() {
        return branch.haltAt(cursor);
    }
}
