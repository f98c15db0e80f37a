package org.ticscope.app.features.investigation;

import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;

/** Saving work, opening it again, and recovering it after a crash. */
public final class InvestigationFeature implements Feature {
    @Override
    public void install(Workbench bench, Shell shell) {
        new InvestigationCommands(bench, shell).install();
    }
}
