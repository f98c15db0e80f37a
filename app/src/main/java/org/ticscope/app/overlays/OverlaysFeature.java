package org.ticscope.app.overlays;

import java.util.List;
import java.util.function.Supplier;
import org.ticscope.app.map.Overlay;
import org.ticscope.app.overlays.angles.AnglesOverlay;
import org.ticscope.app.overlays.angles.DialPanel;
import org.ticscope.app.overlays.common.Sources;
import org.ticscope.app.overlays.intercepts.InterceptsOverlay;
import org.ticscope.app.overlays.intercepts.InterceptsPanel;
import org.ticscope.app.overlays.sight.SideViewPanel;
import org.ticscope.app.overlays.sight.SightOverlay;
import org.ticscope.app.overlays.sound.FloodPanel;
import org.ticscope.app.overlays.sound.SoundOverlay;
import org.ticscope.app.overlays.states.StateGraphPanel;
import org.ticscope.app.overlays.states.StatesOverlay;
import org.ticscope.app.overlays.thinkers.ChainPanel;
import org.ticscope.app.overlays.thinkers.ThinkersOverlay;
import org.ticscope.app.workbench.Dock;
import org.ticscope.app.workbench.Feature;
import org.ticscope.app.workbench.Panel;
import org.ticscope.app.workbench.PanelSpec;
import org.ticscope.app.workbench.Shell;
import org.ticscope.app.workbench.Workbench;

/** The overlays that show what monsters sense, and their panels. */
public final class OverlaysFeature implements Feature {
    private final Sources sources = new Sources();
    private final StatesOverlay states = new StatesOverlay(sources);
    private final ThinkersOverlay thinkers = new ThinkersOverlay(sources);
    private final InterceptsOverlay intercepts = new InterceptsOverlay(sources);
    private final SoundOverlay sound = new SoundOverlay(sources);
    private final AnglesOverlay angles = new AnglesOverlay(sources);
    private final SightOverlay sight = new SightOverlay(sources);

    @Override
    public List<Overlay> overlays() {
        return List.of(
                states,
                thinkers,
                new BlockmapOverlay(sources),
                intercepts,
                sound,
                angles,
                sight,
                new TrailsOverlay(sources));
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        sources.showInPanels();
        addPanel(shell, states.panel(), "State graph", () -> new StateGraphPanel(bench, states));
        addPanel(shell, thinkers.panel(), "Thinker chain", () -> new ChainPanel(bench, thinkers));
        addPanel(shell, intercepts.panel(), "Intercepts", () -> new InterceptsPanel(bench, intercepts));
        addPanel(shell, sound.panel(), "Sound flood", () -> new FloodPanel(bench, sound));
        addPanel(shell, angles.panel(), "BAM dial", () -> new DialPanel(bench, angles));
        addPanel(shell, sight.panel(), "Side view", () -> new SideViewPanel(bench, sight));
        bench.playingProperty().addListener((property, old, playing) -> {
            sources.setPlaying(playing);
            if (!playing && !bench.view().overlays().isEmpty()) {
                // A fresh frame replaces the rough picture made during play.
                bench.run(session -> {});
            }
        });
    }

    private static void addPanel(Shell shell, String name, String title, Supplier<Panel> builder) {
        shell.addPanel(PanelSpec.specialist(name, title, Dock.BOTTOM, builder));
    }
}
