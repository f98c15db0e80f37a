package org.ticscope.app.features.inspector;

import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.PanelSpec;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;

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
