package org.ticscope.app.features.experiments;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import org.ticscope.app.picture.render.ResultsChart;
import org.ticscope.app.shell.widget.Grids;
import org.ticscope.app.shell.widget.PaintedPane;
import org.ticscope.app.shell.widget.Theme;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.SaveChooser;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.experiment.Contest;
import org.ticscope.sim.debug.experiment.Measure;
import org.ticscope.sim.debug.experiment.Results;
import org.ticscope.sim.debug.experiment.Trial;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;

/** An experiment's chart beside its table. Any row opens as a run. */
final class ResultsPanel extends BorderPane implements Panel {

    private final Theme theme;
    private final Experiments experiments;
    private final TableView<Trial> table = Widgets.named("experiment-table", new TableView<>());
    private final Label title = Widgets.label("", "muted");
    private final PaintedPane chart;
    private final SplitPane split;

    ResultsPanel(Workbench bench, Shell shell, Experiments experiments) {
        this.experiments = experiments;
        theme = bench.theme();
        chart = new PaintedPane(
                bench.theme(),
                (painter, width, height) -> withResults(results -> new ResultsChart(
                                results,
                                bench.theme().palette(),
                                bench.theme().textScale(),
                                table.getSelectionModel().getSelectedItem())
                        .draw(painter, 0, width, height)));

        table.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                openSelected();
            }
        });
        Widgets.onEnter(table, this::openSelected);
        table.getSelectionModel().selectedItemProperty().addListener(change -> showSelection());
        ScrollPane charts = Widgets.scrolling(chart);
        charts.setFitToHeight(true);
        split = new SplitPane(charts, table);
        split.setDividerPositions(0.64);
        Button open = Widgets.button("experiment-open", "Open the row as a run", this::openSelected);
        open.disableProperty().bind(Bindings.isNull(table.getSelectionModel().selectedItemProperty()));
        Button csv = Widgets.button(
                "CSV…",
                () -> withResults(
                        results -> new SaveChooser(bench, shell).save("experiment.csv", file -> results.csv())));
        Button picture = Widgets.button(
                "Chart…",
                () -> withResults(results -> new SaveChooser(bench, shell)
                        .save("experiment.png", file -> ResultsChart.file(results, file))));
        List.of(csv, picture)
                .forEach(button -> button.disableProperty()
                        .bind(experiments.resultsProperty().isNull()));
        setTop(Widgets.bar(Widgets.button("New…", experiments::ask), title, Widgets.spacer(), open, csv, picture));
        setCenter(Widgets.emptyNote(
                "An experiment plays this scene many times, and shows how much of what happens is luck."));
        experiments.resultsProperty().addListener((property, old, now) -> showResults());
        showResults();
    }

    private void withResults(Consumer<Results> use) {
        Results results = experiments.resultsProperty().get();
        if (results != null) {
            use.accept(results);
        }
    }

    private void showResults() {
        withResults(results -> {
            chart.setMinHeight(
                    ResultsChart.rowsFor(results) * ResultsChart.leastRowHeight(results) * theme.textScale());
            table.getColumns().clear();
            Contest contest = results.experiment().variation().contest();
            if (contest == null) {
                Grids.column(table, "Value", 58, Trial::value);
            } else {
                Grids.column(
                        table,
                        "Mind",
                        120,
                        trial -> contest.entrantOf(trial.value()).name());
                Grids.column(table, "Seed", 50, trial -> contest.seedOf(trial.value()));
            }
            Stream.concat(results.experiment().own().stream(), Measure.BUILT_IN.stream())
                    .forEach(measure -> Grids.column(
                            table,
                            measure.heading(),
                            measure.expression().isEmpty() ? 68 : 90,
                            trial -> trial.rounded(measure, 2)));
            if (contest != null || !results.experiment().own().isEmpty()) {
                // The columns scroll rather than lose their headings.
                table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
            }
            table.getItems().setAll(results.trials());
            setCenter(split);
            showSelection();
        });
    }

    private void showSelection() {
        Trial trial = table.getSelectionModel().getSelectedItem();
        withResults(results -> title.setText(trial == null || trial.note().isEmpty() ? results.title() : trial.note()));
        chart.repaint();
    }

    private void openSelected() {
        Trial trial = table.getSelectionModel().getSelectedItem();
        if (trial != null) {
            withResults(results -> experiments.open(results.experiment(), trial));
        }
    }

    /** Results do not depend on the moment being shown. */
    @Override
    public void refresh(Frame frame, View view) {}
}
