package org.ticscope.app.features.thinkers;

import org.ticscope.app.shell.mapview.MapCamera;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;

/** The list of thinkers. */
public final class ThinkersFeature implements Feature {
    @Override
    public void install(Workbench bench, Shell shell) {
        shell.addUsualPanel(
                "thinkers", "Thinkers", Dock.LEFT, () -> new ThinkersPanel(bench, shell.service(MapCamera.class)));
    }
}
