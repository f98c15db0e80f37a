package org.ticscope.app.features.timeline;

import java.util.List;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Bookmark;
import org.ticscope.sim.debug.history.Branch;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.text.English;

/** What the History panel's lists show of a frame. Rows are values, so a list is rebuilt only when they change. */
final class HistoryRows {
    record BranchRow(int id, String name, String origin, boolean current, boolean compared, boolean alone) {}

    /** An edit that is ahead lies after the cursor, and so has not happened yet. */
    record EditRow(Edit edit, boolean ahead) {}

    /** It names its branch only when that is not the one in use. */
    record BookmarkRow(Bookmark bookmark, String branch) {}

    private HistoryRows() {}

    static List<BranchRow> branches(Frame frame, int compared) {
        return frame.branches().stream()
                .map(branch -> new BranchRow(
                        branch.id(),
                        branch.name(),
                        originOf(branch),
                        branch.id() == frame.branch().id(),
                        branch.id() == compared,
                        frame.branches().size() == 1))
                .toList();
    }

    static List<EditRow> edits(Frame frame) {
        return frame.branch().edits().stream()
                .map(edit -> new EditRow(edit, edit.tic() > frame.cursor().tic()))
                .toList();
    }

    static List<BookmarkRow> bookmarks(Frame frame) {
        return frame.notes().bookmarks().stream()
                .map(bookmark -> new BookmarkRow(
                        bookmark,
                        frame.branches().stream()
                                .filter(branch -> branch.id() == bookmark.branch()
                                        && branch.id() != frame.branch().id())
                                .map(Branch::name)
                                .findFirst()
                                .orElse("")))
                .toList();
    }

    private static String originOf(Branch branch) {
        int edits = branch.edits().size();
        return English.joined(
                ", ",
                branch.parent() == 0 ? "" : "from tic " + branch.forkTic(),
                edits == 0 ? "" : English.count(edits, "edit"),
                branch.run().inputs().takeover() == null ? "" : "driven");
    }
}
