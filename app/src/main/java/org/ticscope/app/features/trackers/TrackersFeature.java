package org.ticscope.app.features.trackers;

import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.FieldAction;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.words.Setting;

/** The user's own expressions, watched over time. */
public final class TrackersFeature implements Feature {
    private static final String PANEL = "trackers";

    @Override
    public void install(Workbench bench, Shell shell) {
        shell.addPanel(PANEL, "Trackers", Dock.BOTTOM, () -> new TrackersPanel(bench));
        shell.addCommand(MenuPlace.RUN_BREAK, "show-trackers", "Trackers", () -> bench.showPanel(PANEL))
                .icon(Feather.ACTIVITY)
                .help("Watch any expression, with a plot of it over time.");
        shell.addFieldAction(new FieldAction("Track it", Feather.ACTIVITY, false, (subject, field) -> {
            String owner = new Setting(bench.game()).wordFor(subject, bench.world());
            TrackersPanel.put(bench, null, owner + "." + field.key());
            bench.showPanel(PANEL);
        }));
    }
}
