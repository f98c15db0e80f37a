package org.ticscope.app.investigation;

import org.ticscope.app.workbench.Shell;

/** A part of the window that keeps the edits and driving on show by itself, as a lesson's task does. */
public interface KeptElsewhere {
    boolean keepsTheInputs();

    static void register(Shell shell, KeptElsewhere keeper) {
        shell.stage().getProperties().put(KeptElsewhere.class, keeper);
    }

    static boolean isSoIn(Shell shell) {
        return shell.stage().getProperties().get(KeptElsewhere.class) instanceof KeptElsewhere keeper
                && keeper.keepsTheInputs();
    }
}
