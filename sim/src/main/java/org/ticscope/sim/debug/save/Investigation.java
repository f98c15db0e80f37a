package org.ticscope.sim.debug.save;

import java.util.List;
import org.ticscope.sim.debug.history.Bookmark;
import org.ticscope.sim.debug.history.Branch;
import org.ticscope.sim.debug.history.BranchPlan;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Notes;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.text.English;

/**
 * All that a user has done with one game, and where they are looking. It is immutable, so any thread may save it.
 *
 * @param branch the id of the branch that the cursor is on
 */
public record Investigation(Game game, List<BranchPlan> branches, int branch, Cursor cursor, Notes notes, View view) {
    public Investigation {
        branches = List.copyOf(branches);
    }

    public static Investigation of(Frame frame, View view) {
        return new Investigation(
                frame.game(),
                frame.branches().stream().map(Branch::plan).toList(),
                frame.branch().id(),
                frame.cursor(),
                frame.notes(),
                view);
    }

    /** A game as recorded, opened at one moment, with bookmarks on its only branch, whose id is 1. */
    public static Investigation of(Game game, Cursor cursor, List<Bookmark> bookmarks, View view) {
        return new Investigation(
                game,
                List.of(BranchPlan.ORIGINAL),
                BranchPlan.ORIGINAL.id(),
                cursor,
                new Notes(List.of(), bookmarks),
                view);
    }

    /** A game at its start, whose only branch has these inputs. */
    public static Investigation of(Game game, Inputs inputs) {
        BranchPlan plain = BranchPlan.ORIGINAL;
        return new Investigation(
                game,
                List.of(new BranchPlan(plain.id(), plain.name(), 0, 0, inputs)),
                plain.id(),
                Cursor.START,
                Notes.NONE,
                View.DEFAULT);
    }

    /** The branch that the cursor is on. */
    public Run run() {
        return new Run(
                game,
                branches.stream()
                        .filter(plan -> plan.id() == branch)
                        .findFirst()
                        .orElseThrow()
                        .inputs());
    }

    /** A session at the same step. */
    public Session resume() {
        return resume(Progress.NONE);
    }

    /** The same, reporting the play that it takes to get there. If that is cancelled, the session stands at tic 0. */
    public Session resume(Progress progress) {
        var session = new Session(game, branches, branch);
        session.setNotes(notes);
        session.seek(cursor, progress);
        return session;
    }

    /** What it holds, such as "2 branches, 1 edit, your driving". */
    public String summary() {
        long edits = branches.stream()
                .flatMap(plan -> plan.inputs().edits().stream())
                .distinct()
                .count();
        boolean driven = branches.stream().anyMatch(plan -> plan.inputs().takeover() != null);
        String parts = English.joined(
                ", ",
                branches.size() > 1 ? branches.size() + " branches" : "",
                count(edits, "edit"),
                driven ? "your driving" : "",
                count(notes.breakpoints().size(), "breakpoint"),
                count(notes.bookmarks().size(), "bookmark"),
                count(notes.trackers().size(), "tracker"));
        return parts.isEmpty() ? "changes to its history" : parts;
    }

    /** Moving about and looking are not work. */
    public boolean hasSameWorkAs(Investigation other) {
        return branches.equals(other.branches) && notes.equals(other.notes);
    }

    private static String count(long number, String noun) {
        return number == 0 ? "" : English.count(number, noun);
    }
}
