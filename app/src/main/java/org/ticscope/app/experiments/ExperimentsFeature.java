package org.ticscope.app.experiments;

import org.ticscope.app.workbench.Feature;
import org.ticscope.app.workbench.Shell;
import org.ticscope.app.workbench.Workbench;

/** Many runs of one scene, measured. */
public final class ExperimentsFeature implements Feature {
    @Override
    public void install(Workbench bench, Shell shell) {
        Experiments.install(bench, shell);
    }
}
