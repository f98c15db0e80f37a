package org.ticscope.app.features.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
    private record Place(Map<String, Object> variables, Inputs inputs, Cursor cursor) {}

    private final Workbench bench;
    private final List<Label> values = new ArrayList<>();
    private Presentation stage;
    private @Nullable Place counted;
    private boolean counting;

    Gauges(Workbench bench, Presentation stage) {
        this.bench = bench;
        this.stage = stage;
        getStyleClass().add("gauges");
        for (Presentation.Gauge gauge : stage.gauges()) {
            Label value = Widgets.named(
                    "lesson-gauge-" + (getChildren().size() + 1), Widgets.rigid(Widgets.label("…", "mono", "strong")));
            values.add(value);
            getChildren().add(new HBox(8, Widgets.growing(Widgets.paragraph(gauge.label(), "muted")), value));
        }
        Widgets.show(this, !values.isEmpty());
    }

    /** Takes the same gauges from the stage that a slider has led to. */
    void follow(Presentation moved) {
        if (moved.gauges().size() == values.size()) {
            stage = moved;
        }
        refresh();
    }

    private void refresh() {
        if (!bench.game().equals(stage.moment().run().game())) {
            values.forEach(label -> label.setText("…"));
            counted = null;
            return;
        }
        for (int i = 0; i < values.size(); i++) {
            Presentation.Gauge gauge = stage.gauges().get(i);
            if (!gauge.searches()) {
                values.get(i)
                        .setText(stage.read(
                                gauge, bench.world(), bench.frame().cursor().tic()));
            }
        }
        count();
    }

    /** One count is made at a time, and then only the latest of those that were wanted meanwhile. */
    private void count() {
        Presentation from = stage;
        var place = new Place(
                from.variables(), bench.frame().run().inputs(), bench.frame().cursor());
        List<Integer> searching = IntStream.range(0, values.size())
                .filter(i -> from.gauges().get(i).searches())
                .boxed()
                .toList();
        if (counting || searching.isEmpty() || place.equals(counted)) {
            return;
        }
        counting = true;
        counted = place;
        bench.startJob(
                        "Counting",
                        job -> searching.stream()
                                .collect(Collectors.toMap(
                                        i -> i, i -> from.read(from.gauges().get(i), place.inputs(), place.cursor()))),
                        read -> read.forEach((i, text) -> values.get(i).setText(text)))
                .whenEnded(ending -> {
                    counting = false;
                    if (getScene() != null) {
                        refresh();
                    }
                });
    }
}
