package org.ticscope.app.features.lessons;

import java.util.HashMap;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.lessons.run.PageSlider;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.lessons.run.Sliders;
import org.ticscope.sim.text.Figures;

/** A page's sliders. The scene is worked out again while one moves: one place at a time, and then only the latest. */
final class SliderBox extends VBox {
    private final PageVisit visit;
    private final Sliders sliders;
    private final Map<String, Double> values = new HashMap<>();
    private final Label refusal = Widgets.named("lesson-slider-problem", Widgets.paragraph("", "problem", "fine"));
    private boolean working;

    SliderBox(PageVisit visit, Sliders sliders) {
        this.visit = visit;
        this.sliders = sliders;
        getStyleClass().add("gauges");
        sliders.all().forEach(this::add);
        getChildren().add(refusal);
        Widgets.show(refusal, false);
    }

    private void add(PageSlider number) {
        Label reading =
                Widgets.rigid(Widgets.label(Figures.decimal(number.value(), 4), "mono", "strong", "ink-accent"));
        Slider slider = Widgets.named(
                "lesson-slider-" + number.name(), new Slider(number.least(), number.most(), number.value()));
        slider.setBlockIncrement(number.step());
        slider.setAccessibleText(number.label());
        values.put(number.name(), number.value());
        slider.valueProperty().addListener((property, old, now) -> {
            Double value = number.at(now.doubleValue()).value();
            reading.setText(Figures.decimal(value, 4));
            if (!value.equals(values.put(number.name(), value))) {
                showLatest();
            }
        });
        getChildren().addAll(new HBox(8, Widgets.growing(Widgets.paragraph(number.label())), reading), slider);
    }

    private void showLatest() {
        if (working) {
            return;
        }
        working = true;
        Map<String, Double> wanted = Map.copyOf(values);
        visit.bench
                .startJob("Moving the slider", job -> sliders.at(wanted), this::show, this::refuse)
                .whenEnded(ending -> {
                    working = false;
                    if (!wanted.equals(values)) {
                        showLatest();
                    }
                });
    }

    private void show(Presentation stage) {
        Widgets.show(refusal, false);
        // A page that has been turned, reset or answered meanwhile has other sliders.
        if (getScene() != null) {
            visit.slideTo(stage);
        }
    }

    private void refuse(Throwable failure) {
        refusal.setText(Notices.sentence(failure).replaceFirst("^.*?\\.md:\\d+:(\\d+:)? ", "Not there: "));
        Widgets.show(refusal, true);
    }
}
