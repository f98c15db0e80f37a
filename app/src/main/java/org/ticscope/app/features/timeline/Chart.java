package org.ticscope.app.features.timeline;

import java.util.List;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Branch;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.LevelStart;
import org.ticscope.sim.debug.history.Notes;

/**
 * What the timeline shows apart from its cursor. While one chart equals the next, nothing has to be drawn again.
 *
 * @param selected the selected mobj, whose marks stand out between the two tics in which its id means that mobj
 */
record Chart(
        TimeScale scale,
        int markCount,
        List<LevelStart> levels,
        List<Edit> edits,
        Notes notes,
        int branchId,
        int forkTic,
        double unreadFrom,
        int lastTic,
        boolean halts,
        int selected,
        int selectedFrom,
        int selectedTo) {
    static Chart of(TimeScale scale, Frame frame, int selected) {
        Branch branch = frame.branch();
        int tic = frame.cursor().ticsDone();
        int from = branch.levelStartUpTo(tic);
        int to = branch.levels().stream()
                .mapToInt(LevelStart::tic)
                .filter(start -> start > tic)
                .min()
                .orElse(Integer.MAX_VALUE);
        int lastTic = (int) Math.ceil(scale.tic(Math.ceil(scale.x(branch.end()))));
        return new Chart(
                scale,
                branch.marks().size(),
                branch.levels(),
                branch.edits(),
                frame.notes(),
                branch.id(),
                branch.parent() == 0 ? -1 : branch.forkTic(),
                branch.hasUnread() ? branch.reached() : lastTic,
                lastTic,
                branch.halt() != null,
                selected,
                from,
                to);
    }

    boolean isSelected(int mobj, int tic) {
        return mobj == selected && isOnCursorsLevel(tic);
    }

    boolean isOnCursorsLevel(int tic) {
        return tic >= selectedFrom && tic < selectedTo;
    }
}
