package org.ticscope.app.thinkers;

import org.ticscope.app.mapview.MapCamera;
import org.ticscope.app.workbench.Dock;
import org.ticscope.app.workbench.Feature;
import org.ticscope.app.workbench.PanelSpec;
import org.ticscope.app.workbench.Shell;
import org.ticscope.app.workbench.Workbench;

/** The list of thinkers. */
public final class ThinkersFeature implements Feature {
    @Override
    public void install(Workbench bench, Shell shell) {
        shell.addPanel(PanelSpec.usual(
                "thinkers", "Thinkers", Dock.LEFT, () -> new ThinkersPanel(bench, shell.service(MapCamera.class))));
    }
}
