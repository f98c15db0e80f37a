package org.ticscope.app.features.ghosts;

import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.VBox;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.scenario.Parameter;
import org.ticscope.sim.scenario.Scenario;

/** Sets a scenario's number parameters, such as how many intercepts the long shot collects, and opens it again. */
final class ParameterBar extends VBox {
    private final Workbench bench;
    private final GhostsModel lab;
    private List<Parameter> shown = List.of();

    ParameterBar(Workbench bench, GhostsModel lab) {
        this.bench = bench;
        this.lab = lab;
    }

    /** Only for the reproductions: a lesson's parameters are not the student's to set. */
    void show(Game game) {
        Scenario scenario = game.scenario();
        List<Parameter> numbers = scenario == null || !Reproductions.includes(scenario)
                ? List.of()
                : scenario.parameters().stream().filter(Parameter::isNumber).toList();
        if (scenario != null && !numbers.equals(shown)) {
            getChildren()
                    .setAll(numbers.stream()
                            .map(parameter -> row(scenario, parameter))
                            .toList());
        }
        if (numbers.isEmpty()) {
            getChildren().clear();
        }
        shown = numbers;
    }

    private Node row(Scenario scenario, Parameter parameter) {
        var slider = Widgets.named(
                "param-" + parameter.name(),
                Widgets.growing(new Slider(parameter.min(), parameter.max(), Integer.parseInt(parameter.value()))));
        Label value = Widgets.rigid(Widgets.label("", "strong"));
        value.textProperty()
                .bind(slider.valueProperty().map(number -> Math.round(number.doubleValue()) + " " + parameter.name()));
        slider.setBlockIncrement(1);
        slider.setTooltip(Widgets.tooltip(parameter.about()));
        return Widgets.bar(
                value,
                slider,
                Widgets.button(
                        "param-run",
                        "Run",
                        () -> Reproductions.open(
                                bench,
                                lab,
                                scenario.name(),
                                Map.of(parameter.name(), Long.toString(Math.round(slider.getValue()))))));
    }
}
