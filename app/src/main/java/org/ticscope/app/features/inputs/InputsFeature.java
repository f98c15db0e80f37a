package org.ticscope.app.features.inputs;

import java.util.List;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;

/** The table of the player's commands, and the search among them. */
public final class InputsFeature implements Feature {
    static final String TABLE = "inputs";
    static final String SEARCH = "input-search";

    private final BestPathOverlay overlay = new BestPathOverlay();

    @Override
    public List<Overlay> overlays() {
        return List.of(overlay);
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        var editor = new CommandEditor(bench);
        shell.addPanel(TABLE, "Inputs", Dock.RIGHT, () -> new InputsPanel(bench, editor));
        shell.addPanel(SEARCH, "Search inputs", Dock.BOTTOM, () -> new InputSearchPanel(bench, shell, editor, overlay));
        shell.addCommand(
                        MenuPlace.LAB_GHOSTS, "show-inputs", "Edit the player's commands", () -> bench.showPanel(TABLE))
                .icon(Feather.LIST)
                .help("Change, insert and delete commands, tic by tic. The rest of the demo is kept.");
        shell.addCommand(
                        MenuPlace.LAB_GHOSTS,
                        "search-inputs",
                        "Search the player's commands…",
                        () -> bench.showPanel(SEARCH))
                .icon(Feather.CROSSHAIR)
                .help("Tries ranges of commands until something happens, or for the best of some figure.");
    }
}
