package org.ticscope.sim.debug.history;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.Edit;

/**
 * One branch of the timeline, as it stood when it was asked for.
 *
 * @param parent the id of the branch that it grew from, or 0
 * @param forkTic the first tic in which it may differ from its parent
 * @param end the last tic of its timeline
 * @param reached how far it has been played, and so how far its marks and levels are known
 */
public record Branch(
        int id,
        String name,
        int parent,
        int forkTic,
        Run run,
        int end,
        int reached,
        Marks marks,
        List<LevelStart> levels,
        @Nullable Halt halt) {
    public List<Edit> edits() {
        return run.inputs().edits();
    }

    /** Whether there is more of its recording to read. */
    public boolean hasUnread() {
        return reached < end;
    }

    /** The tic at which the level of this tic began. */
    public int levelStartUpTo(int tic) {
        return levels.stream()
                .mapToInt(LevelStart::tic)
                .filter(start -> start <= tic)
                .max()
                .orElse(0);
    }

    public BranchPlan plan() {
        return new BranchPlan(id, name, parent, forkTic, run.inputs());
    }

    @Nullable
    Halt haltAt(Cursor cursor) {
        return halt != null && halt.tic() == cursor.ticsDone() + 1 ? halt : null;
    }
}
