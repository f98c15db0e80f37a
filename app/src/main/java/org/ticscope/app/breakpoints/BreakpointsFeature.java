package org.ticscope.app.breakpoints;

import org.ticscope.app.workbench.Feature;
import org.ticscope.app.workbench.Shell;
import org.ticscope.app.workbench.Workbench;

/** Breakpoints, and running to them in either direction. */
public final class BreakpointsFeature implements Feature {
    @Override
    public void install(Workbench bench, Shell shell) {
        new BreakpointCommands(bench).install(shell);
    }
}
