package org.ticscope.app.features.breakpoints;

import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;

/** Breakpoints, and running to them in either direction. */
public final class BreakpointsFeature implements Feature {
    @Override
    public void install(Workbench bench, Shell shell) {
        new BreakpointCommands(bench).install(shell);
    }
}
