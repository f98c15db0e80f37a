package org.ticscope.app.inspector;

import org.ticscope.app.workbench.Command;
import org.ticscope.app.workbench.Dock;
import org.ticscope.app.workbench.Feature;
import org.ticscope.app.workbench.MenuPlace;
import org.ticscope.app.workbench.PanelSpec;
import org.ticscope.app.workbench.Shell;
import org.ticscope.app.workbench.Workbench;

/** The fields of whatever is selected. */
public final class InspectorFeature implements Feature {
    @Override
    public void install(Workbench bench, Shell shell) {
        shell.addPanel(PanelSpec.usual("inspector", "Inspector", Dock.RIGHT, () -> new InspectorPanel(bench, shell)));
        shell.addCommand(
                MenuPlace.VIEW_SHOW,
                new Command("inspect", "Inspect the selection", () -> bench.showPanel("inspector")).keys("I"));
    }
}
