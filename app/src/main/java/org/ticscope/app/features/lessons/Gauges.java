package org.ticscope.app.features.lessons;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;

/** A page's live values. They follow the cursor, and a change while it is being made. */
final class Gauges extends VBox {
    private record Place(Inputs inputs, Cursor cursor) {}

    private final Workbench bench;
    private final Presentation stage;
    private final Map<Presentation.Gauge, Label> values = new LinkedHashMap<>();
    private @Nullable Place counted;
    private boolean counting;

    Gauges(Workbench bench, Presentation stage) {
        this.bench = bench;
        this.stage = stage;
        getStyleClass().add("gauges");
        for (Presentation.Gauge gauge : stage.gauges()) {
            Label value = Widgets.named(
                    "lesson-gauge-" + (getChildren().size() + 1), Widgets.rigid(Widgets.label("…", "mono", "strong")));
            values.put(gauge, value);
            getChildren().add(new HBox(8, Widgets.growing(Widgets.paragraph(gauge.label(), "muted")), value));
        }
        Widgets.show(this, !values.isEmpty());
    }

    void refresh() {
        if (!bench.game().equals(stage.moment().run().game())) {
            values.values().forEach(label -> label.setText("…"));
            counted = null;
            return;
        }
        values.forEach((gauge, label) -> {
            if (!gauge.searches()) {
                label.setText(
                        stage.read(gauge, bench.world(), bench.frame().cursor().tic()));
            }
        });
        count();
    }

    /** One count is made at a time, and then only the latest of those that were wanted meanwhile. */
    private void count() {
        var place = new Place(bench.frame().run().inputs(), bench.frame().cursor());
        List<Presentation.Gauge> searching =
                values.keySet().stream().filter(Presentation.Gauge::searches).toList();
        if (counting || searching.isEmpty() || place.equals(counted)) {
            return;
        }
        counting = true;
        counted = place;
        bench.startJob(
                        "Counting",
                        job -> searching.stream()
                                .collect(Collectors.toMap(
                                        gauge -> gauge, gauge -> stage.read(gauge, place.inputs(), place.cursor()))),
                        read -> read.forEach((gauge, text) ->
                                Objects.requireNonNull(values.get(gauge)).setText(text)))
                .whenEnded(ending -> {
                    counting = false;
                    if (getScene() != null) {
                        refresh();
                    }
                });
    }
}
