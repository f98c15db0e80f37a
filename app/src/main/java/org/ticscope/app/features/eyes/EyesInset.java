package org.ticscope.app.features.eyes;

import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.eyes.EyesFigure;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.EyesPlace;

/** The first-person picture as it floats on the map, in a corner or over the whole of it. */
final class EyesInset extends StackPane {
    private static final double MARGINS = 16;

    private final Workbench bench;
    private @Nullable EyesPanel panel;

    EyesInset(Workbench bench) {
        this.bench = bench;
        setId("eyes-inset");
        setMinSize(0, 0);
        setStyle("-fx-border-color: -ink-border; -fx-background-color: -ink-void;");
        Widgets.show(this, false);
        bench.frameProperty().addListener((property, old, now) -> refresh());
        bench.viewProperty().addListener((property, old, now) -> refresh());
        parentProperty().addListener((property, old, map) -> {
            if (map != null) {
                map.layoutBoundsProperty().addListener((bounds, before, now) -> refresh());
            }
        });
    }

    private void refresh() {
        EyesPlace place = EyesPlace.of(bench.view());
        Widgets.show(this, place != EyesPlace.OFF);
        if (place == EyesPlace.OFF || !(getParent() instanceof Region map)) {
            return;
        }
        if (panel == null) {
            panel = new EyesPanel(bench, true);
            getChildren().add(panel);
        }
        if (place == EyesPlace.MAIN) {
            setPrefSize(Math.max(0, map.getWidth() - MARGINS), Math.max(0, map.getHeight() - MARGINS));
        } else {
            double[] box = EyesFigure.insetOn(map.getWidth(), map.getHeight());
            setPrefSize(box[2], box[3]);
        }
        panel.refresh(bench.frame(), bench.view());
    }
}
