package org.ticscope.app.features.experiments;

import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;

/** Many runs of one scene, measured. */
public final class ExperimentsFeature implements Feature {
    @Override
    public void install(Workbench bench, Shell shell) {
        Experiments.install(bench, shell);
    }
}
