package org.ticscope.app.features.futures;

import java.util.List;
import javafx.application.Platform;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;

/** The futures overlay, and the panel with its grid of outcomes. */
public final class FuturesFeature implements Feature {
    static final String PANEL = "futures";

    private final FuturesOverlay overlay = new FuturesOverlay();

    @Override
    public List<Overlay> overlays() {
        return List.of(overlay);
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        var forecaster = new Forecaster(
                () -> bench.resketch(overlay),
                fault -> Platform.runLater(() -> bench.notices().failure(fault)));
        overlay.playWith(forecaster);
        bench.playingProperty().addListener((property, old, playing) -> overlay.setPlaying(playing));
        bench.sketchesProperty().addListener((property, old, now) -> {
            if (!overlay.isOn(bench.view())) {
                forecaster.cancel();
            }
        });
        shell.addPanel(PANEL, "Futures", Dock.BOTTOM, () -> new FuturesPanel(bench));
    }
}
