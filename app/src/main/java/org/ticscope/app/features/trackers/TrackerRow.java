package org.ticscope.app.features.trackers;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.widget.PaintedPane;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.watch.TrackerLog;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.text.English;

/** One tracker. A click or a drag on its plot seeks. */
final class TrackerRow extends HBox {
    private final Workbench bench;
    private final Label value = Widgets.label("", "tracker-value", "strong");
    private final PaintedPane plot;
    private List<Object> values = List.of();

    TrackerRow(Workbench bench, String expression, Runnable edit, Runnable remove) {
        this.bench = bench;
        Label title = Widgets.label(expression, "mono");
        Widgets.explain(title, () -> expression);
        Widgets.explain(value, value::getText);
        plot = Widgets.growing(new PaintedPane(
                bench.theme(),
                (painter, width, height) -> plotOf(width, height)
                        .draw(painter, bench.frame().cursor().tic())));
        plot.setOnMousePressed(this::seek);
        plot.setOnMouseDragged(this::seek);
        getStyleClass().add("tracker");
        getChildren()
                .addAll(
                        Widgets.styled(new VBox(title, value), "tracker-words"),
                        Widgets.styled(plot, "tracker-plot"),
                        Widgets.styled(Widgets.iconButton(Feather.EDIT_2, "Edit", edit), "edit-tracker"),
                        Widgets.styled(Widgets.iconButton(Feather.X, "Delete", remove), "delete-tracker"));
    }

    void show(TrackerLog.Series series) {
        values = series.values();
        Object now = series.now().orElse("…");
        value.setText(
                now instanceof TrackerLog.Failure failure
                        ? English.capital(failure.reason())
                        : WorldValues.show(now, bench.world()));
        value.pseudoClassStateChanged(PseudoClass.getPseudoClass("failed"), now instanceof TrackerLog.Failure);
        plot.repaint();
    }

    private TrackerPlot plotOf(double width, double height) {
        return new TrackerPlot(
                values,
                TrackerWorker.endOf(bench.frame()),
                bench.world(),
                bench.theme().palette(),
                bench.theme().pictureScale(),
                width,
                height);
    }

    private void seek(MouseEvent event) {
        bench.seek(Cursor.after(plotOf(plot.getWidth(), plot.getHeight()).ticAt(event.getX())));
    }
}
