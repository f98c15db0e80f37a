package org.ticscope.app.features.tactics;

import java.util.List;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;

/** What minds work out, on the map. */
public final class TacticsFeature implements Feature {
    @Override
    public List<Overlay> overlays() {
        var atlases = new Atlases();
        return List.of(
                new InfluenceOverlay(),
                new MeshOverlay(atlases),
                new GridOverlay(atlases),
                new CoverOverlay(atlases),
                new SquadsOverlay(),
                new ForcesOverlay(),
                new DrawingsOverlay());
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        shell.addCommand(
                        MenuPlace.LAB_WORKSHOP,
                        "next-influence",
                        "Next influence map",
                        () -> bench.changeView(InfluenceOverlay::showingNext))
                .help("Show the squad's influence maps in turn.");
    }
}
