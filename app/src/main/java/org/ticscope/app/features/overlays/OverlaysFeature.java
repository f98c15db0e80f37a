package org.ticscope.app.features.overlays;

import java.util.List;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.overlays.BlockmapOverlay;
import org.ticscope.app.picture.overlays.TrailsOverlay;
import org.ticscope.app.picture.overlays.angles.AnglesOverlay;
import org.ticscope.app.picture.overlays.angles.Dial;
import org.ticscope.app.picture.overlays.common.DiagramPicture;
import org.ticscope.app.picture.overlays.common.OverlaySources;
import org.ticscope.app.picture.overlays.intercepts.InterceptsOverlay;
import org.ticscope.app.picture.overlays.marks.MarksOverlay;
import org.ticscope.app.picture.overlays.sight.SightOverlay;
import org.ticscope.app.picture.overlays.sight.SightSideView;
import org.ticscope.app.picture.overlays.sight.SightSketch;
import org.ticscope.app.picture.overlays.sound.SoundOverlay;
import org.ticscope.app.picture.overlays.states.StatesOverlay;
import org.ticscope.app.picture.overlays.thinkers.Chain;
import org.ticscope.app.picture.overlays.thinkers.ChainDiagram;
import org.ticscope.app.picture.overlays.thinkers.ThinkersOverlay;
import org.ticscope.app.picture.render.PanelPicture;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.senses.SightCheck;

/** The overlays that show what monsters sense, and their panels. */
public final class OverlaysFeature implements Feature {
    private final OverlaySources sources = new OverlaySources();
    private final StatesOverlay states = new StatesOverlay(sources);
    private final ThinkersOverlay thinkers = new ThinkersOverlay(sources);
    private final InterceptsOverlay intercepts = new InterceptsOverlay(sources);
    private final SoundOverlay sound = new SoundOverlay(sources);
    private final AnglesOverlay angles = new AnglesOverlay(sources);
    private final MarksOverlay marks = new MarksOverlay(sources);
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
                new TrailsOverlay(sources),
                marks);
    }

    @Override
    public List<PanelPicture> pictures() {
        return List.of(
                new PanelPicture("state-graph", states::picture),
                new PanelPicture(
                        "side-view", (session, frame, view) -> sideViewOf(sight.prepare(session, frame, view))),
                new PanelPicture("thinker-chain", (session, frame, view) -> {
                    Chain chain = thinkers.prepare(session, frame, view);
                    return new DiagramPicture(
                            chain.caption().text(),
                            400,
                            120,
                            (board, width, height) -> new ChainDiagram(board, chain, width, height).draw());
                }),
                new PanelPicture("dial", (session, frame, view) -> {
                    Dial dial = Dial.of(angles.prepare(session, frame, view));
                    return new DiagramPicture(
                            dial.title(), Dial.WIDTH, Dial.HEIGHT, (board, width, height) -> dial.draw(board, height));
                }));
    }

    private static DiagramPicture sideViewOf(SightSketch sketch) {
        SightCheck check = sketch.check();
        return check == null
                ? DiagramPicture.note("Select a monster to see its line of sight from the side.")
                : new DiagramPicture(
                        sketch.caption().text(),
                        400,
                        150,
                        (board, width, height) ->
                                new SightSideView(board, sketch.world(), check, width, height).draw());
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        sources.showInPanels();
        shell.addPanel("state-graph", "State graph", Dock.BOTTOM, () -> new StateGraphPanel(bench, states));
        shell.addPanel("thinker-chain", "Thinker chain", Dock.BOTTOM, () -> new ThinkerChainPanel(bench, thinkers));
        shell.addPanel("intercepts", "Intercepts", Dock.BOTTOM, () -> new InterceptsPanel(bench, intercepts));
        shell.addPanel("flood", "Sound flood", Dock.BOTTOM, () -> new FloodPanel(bench, sound));
        shell.addPanel("dial", "BAM dial", Dock.BOTTOM, () -> new DialPanel(bench, angles));
        shell.addPanel("side-view", "Side view", Dock.BOTTOM, () -> new SideViewPanel(bench, sight));
        shell.addCommand(
                        MenuPlace.VIEW_LOOK,
                        "marks",
                        "Marks of shots and looks",
                        () -> bench.changeSetting(MarksOverlay.SETTING, marks.isOn(bench.view()) ? "off" : null))
                .help(marks.help())
                .checkedWhen(() -> marks.isOn(bench.view()));
        bench.playingProperty().addListener((property, old, playing) -> {
            sources.setPlaying(playing);
            if (!playing) {
                // A fresh frame replaces the rough picture made during play.
                bench.run(session -> {});
            }
        });
    }
}
