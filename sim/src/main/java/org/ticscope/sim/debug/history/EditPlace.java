package org.ticscope.sim.debug.history;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.edit.EditTopic;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.EventKind;

/**
 * Where a change that is made at the cursor goes in history. Inside a thinker's turn it goes before that turn, which
 * then runs again; elsewhere in a tic it goes to the nearer edge of the tic.
 *
 * @param earlierEdits how many of the run's edits come before it
 * @param moment where the world is as the change will find it
 */
record EditPlace(int tic, int before, int earlierEdits, Cursor moment) {
    static EditPlace at(Cursor cursor, Inputs inputs, @Nullable TicRecording recording) {
        if (recording == null) {
            return after(cursor.tic(), inputs);
        }
        int root = recording.root(cursor.step());
        int thinker = recording.topic(root) == EditTopic.EDIT ? recording.subject(root) : recording.turnAt(root);
        int turn = recording.turnOf(thinker);
        if (turn == TicRecording.NONE) {
            boolean finishes =
                    recording.thinkersBegun(root) && recording.cutShort().isEmpty();
            return after(finishes ? cursor.tic() : cursor.tic() - 1, inputs);
        }
        int lastEdit = recording.findLast(
                turn - 1, step -> recording.topic(step) == EditTopic.EDIT && recording.kind(step) == EventKind.ENTER);
        int earlier = lastEdit == TicRecording.NONE
                ? inputs.editsBefore(cursor.tic())
                : recording.operand(lastEdit, "edit") + 1;
        return new EditPlace(cursor.tic(), thinker, earlier, new Cursor(cursor.tic(), turn));
    }

    private static EditPlace after(int tic, Inputs inputs) {
        return new EditPlace(tic, Edit.AFTER_TIC, inputs.editsBefore(tic + 1), Cursor.after(tic));
    }

    /** Tries the change on a copy of the world at that moment, so that one that is refused leaves no trace. */
    Edit rehearse(Change change, World world) {
        change.apply(world.copy());
        return new Edit(tic, before, change, change.describe(world));
    }
}
