package org.ticscope.app.features.compare;

import java.util.List;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;

/** Sets the open run against another, and offers to when its files have changed. */
public final class CompareFeature implements Feature {
    static final String PANEL = "compare";

    private final PartingOverlay overlay = new PartingOverlay();

    @Override
    public List<Overlay> overlays() {
        return List.of(overlay);
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        var model = new CompareModel(bench, shell, overlay);
        var rivals = new Rivals(bench, shell, model);
        shell.addPanel(PANEL, "Compare", Dock.BOTTOM, () -> new ComparePanel(bench, model, rivals));
        shell.addCommand(
                        MenuPlace.LAB_GHOSTS,
                        "show-compare",
                        "Compare with another WAD, patch, demo or switch…",
                        () -> bench.showPanel(PANEL))
                .icon(Feather.COLUMNS)
                .help("Plays the two in step, and goes to where they part.");
        shell.addCommand(MenuPlace.LAB_GHOSTS, rivals.onDisk);
    }
}
