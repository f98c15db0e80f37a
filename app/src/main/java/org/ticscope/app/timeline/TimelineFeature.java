package org.ticscope.app.timeline;

import java.util.List;
import org.ticscope.app.history.BranchOverlay;
import org.ticscope.app.history.HistoryCommands;
import org.ticscope.app.map.Overlay;
import org.ticscope.app.workbench.Dock;
import org.ticscope.app.workbench.Feature;
import org.ticscope.app.workbench.PanelSpec;
import org.ticscope.app.workbench.Shell;
import org.ticscope.app.workbench.Workbench;

/** The timeline, edits and branches. */
public final class TimelineFeature implements Feature {
    @Override
    public List<Overlay> overlays() {
        return List.of(new BranchOverlay());
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        var history = new HistoryCommands(bench, shell);

        shell.addPanel(
                PanelSpec.usual("timeline", "Timeline", Dock.STRIP, () -> new TimelinePanel(bench, shell, history)));
        history.install();
        TravelCommands.install(bench, shell);
    }
}
