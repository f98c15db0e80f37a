package org.ticscope.app.investigation;

import org.ticscope.app.workbench.Feature;
import org.ticscope.app.workbench.Shell;
import org.ticscope.app.workbench.Workbench;

/** Saving work, opening it again, and recovering it after a crash. */
public final class InvestigationFeature implements Feature {
    @Override
    public void install(Workbench bench, Shell shell) {
        new InvestigationCommands(bench, shell).install();
    }
}
