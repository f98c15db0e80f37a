package org.ticscope.app.cli;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.input.BadInputException;

/** How far a command plays a run. */
final class RunLength {
    private RunLength() {}

    /** As far as asked, or else to the last command, edit or saved position. A demo is never played past its end. */
    static int of(Run run, WorldOptions options, @Nullable Integer asked) {
        if (asked != null && asked < 0) {
            throw new BadInputException("--tics cannot be negative.");
        }
        int end = Math.max(
                Math.max(run.lastCommandTic(), options.savedTic()),
                run.inputs().edits().stream().mapToInt(Edit::tic).max().orElse(0));
        return asked == null ? end : run.game().spec().demo() != null ? Math.min(asked, end) : asked;
    }
}
