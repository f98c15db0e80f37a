package org.ticscope.app.features.inspector;

import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;

/** The fields of whatever is selected. */
public final class InspectorFeature implements Feature {
    @Override
    public void install(Workbench bench, Shell shell) {
        shell.addUsualPanel("inspector", "Inspector", Dock.RIGHT, () -> new InspectorPanel(bench, shell));
        shell.addCommand(MenuPlace.VIEW_SHOW, "inspect", "Inspect the selection", () -> bench.showPanel("inspector"))
                .keys("I");
    }
}
