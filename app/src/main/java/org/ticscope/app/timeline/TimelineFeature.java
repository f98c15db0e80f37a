package org.ticscope.app.timeline;

import java.util.List;
import org.ticscope.app.breakpoints.BreakpointCommands;
import org.ticscope.app.history.BranchOverlay;
import org.ticscope.app.history.HistoryCommands;
import org.ticscope.app.investigation.InvestigationCommands;
import org.ticscope.app.map.Overlay;
import org.ticscope.app.workbench.Dock;
import org.ticscope.app.workbench.Feature;
import org.ticscope.app.workbench.PanelSpec;
import org.ticscope.app.workbench.Shell;
import org.ticscope.app.workbench.Workbench;

/** The timeline, edits, branches, breakpoints and saved investigations. */
public final class TimelineFeature implements Feature {
    @Override
    public List<Overlay> overlays() {
        return List.of(new BranchOverlay());
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        var history = new HistoryCommands(bench, shell);
        var breakpoints = new BreakpointCommands(bench);
        shell.addPanel(PanelSpec.usual(
                "timeline", "Timeline", Dock.STRIP, () -> new TimelinePanel(bench, history, breakpoints)));
        history.install();
        TravelCommands.install(bench, shell);
        breakpoints.install(shell);
        new InvestigationCommands(bench, shell).install();
    }
}
