package org.ticscope.app.features.inputs;

import java.util.Deque;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Branch;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;

/** Puts changed commands into the session. The first change begins a branch, and later ones stay on it. */
final class CommandEditor {
    private static final int MOST_UNDONE = 100;

    private record Change(int branch, Inputs before, Inputs after, int firstTic, boolean beganBranch) {}

    private final Workbench bench;
    /** Written on the session's thread. */
    private final Set<Integer> ownBranches = ConcurrentHashMap.newKeySet();

    private final Deque<Change> changes = new ConcurrentLinkedDeque<>();

    CommandEditor(Workbench bench) {
        this.bench = bench;
        bench.onOpened(() -> {
            ownBranches.clear();
            changes.clear();
        });
    }

    /** The cursor stays where it is, unless that is before the last of the changed tics. */
    void change(int firstTic, int lastTic, Function<Run, Inputs> edit) {
        bench.runLong(
                "Playing the changed commands",
                (session, job) -> {
                    int tic = Math.max(lastTic, session.cursor().ticsDone());
                    boolean isOwn = ownBranches.contains(session.branch().id());
                    put(session, edit.apply(session.run()), firstTic, isOwn ? null : "Inputs");
                    return session.seek(Cursor.after(tic), job::proceed);
                },
                arrived -> {});
    }

    /** Keeps what a search found as a branch of its own, and goes to where it was judged. */
    void keep(Inputs found, int firstTic, int lastTic) {
        bench.runLong(
                "Playing the sequence",
                (session, job) -> {
                    put(session, found, firstTic, "Search");
                    return session.seek(Cursor.after(lastTic), job::proceed);
                },
                arrived -> bench.showPanel(InputsFeature.TABLE));
    }

    boolean canUndo(Branch branch) {
        Change last = changes.peek();
        return last != null
                && last.branch() == branch.id()
                && last.after().equals(branch.run().inputs());
    }

    void undo() {
        bench.runLong(
                "Undoing",
                (session, job) -> {
                    int tic = session.cursor().ticsDone();
                    if (canUndo(session.branch())) {
                        Change last = changes.pop();
                        if (last.beganBranch() && session.branches().size() > 1) {
                            session.deleteBranch(last.branch());
                        } else {
                            session.switchTo(last.before(), Math.min(tic, last.firstTic() - 1), false);
                        }
                    }
                    return session.seek(Cursor.after(tic), job::proceed);
                },
                arrived -> {});
    }

    private void put(Session session, Inputs inputs, int firstTic, @Nullable String newBranch) {
        Branch before = session.branch();
        session.switchTo(inputs, Math.min(session.cursor().ticsDone(), firstTic - 1), newBranch != null);
        int id = session.branch().id();
        if (id != before.id()) {
            session.renameBranch(id, newBranch + " " + id);
            ownBranches.add(id);
        }
        if (session.run().inputs() == inputs) {
            changes.push(new Change(id, before.run().inputs(), inputs, firstTic, id != before.id()));
        }
        if (changes.size() > MOST_UNDONE) {
            changes.removeLast();
        }
    }
}
