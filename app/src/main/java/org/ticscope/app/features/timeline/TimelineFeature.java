package org.ticscope.app.features.timeline;

import java.util.List;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;

/** The timeline, edits and branches. */
public final class TimelineFeature implements Feature {
    @Override
    public List<Overlay> overlays() {
        return List.of(new BranchOverlay());
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        var history = new HistoryCommands(bench, shell);

        shell.addUsualPanel("timeline", "Timeline", Dock.STRIP, () -> new TimelinePanel(bench, shell, history));
        history.install();
        TravelCommands.install(bench, shell);
    }
}
