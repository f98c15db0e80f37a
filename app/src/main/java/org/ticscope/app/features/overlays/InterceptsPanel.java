package org.ticscope.app.features.overlays;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.picture.overlays.intercepts.CapacityBar;
import org.ticscope.app.picture.overlays.intercepts.InterceptsOverlay;
import org.ticscope.app.picture.overlays.intercepts.OrderDiagram;
import org.ticscope.app.picture.overlays.intercepts.TraceSketch;
import org.ticscope.app.shell.widget.Grids;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.senses.Trace;
import org.ticscope.sim.debug.senses.Trace.Entry;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.text.English;

/** One trace's entries, in the order collected and in the order visited, against the array's 128. */
public final class InterceptsPanel extends OverlayPanel<TraceSketch> {
    private final Label heading = Widgets.paragraph("", "strong");
    private final Button earlier =
            Widgets.iconButton("previous-trace", Feather.CHEVRON_LEFT, "The trace before", () -> turn(-1));
    private final Button later =
            Widgets.iconButton("next-trace", Feather.CHEVRON_RIGHT, "The next trace", () -> turn(1));
    private final Label walk = Widgets.paragraph("", "fine", "muted");
    private final TableView<Row> table = Widgets.named("intercepts-table", Widgets.styled(new TableView<>(), "dense"));
    private final Diagram gauge;
    private final Diagram orders;
    private int chosen;
    private int shownTic;

    private record Row(Entry entry, String what, long distance, String fate) {}

    InterceptsPanel(Workbench bench, InterceptsOverlay overlay) {
        super(bench, overlay::prepare);
        gauge = new Diagram(bench, "intercepts-gauge");
        orders = new Diagram(bench, "intercepts-orders");
        Grids.column(table, "Collected", 76, row -> row.entry().number());
        Grids.column(
                        table,
                        "Visited",
                        64,
                        row -> row.entry().visit() == 0 ? null : row.entry().visit())
                .setComparator(Comparator.nullsLast(Comparator.naturalOrder()));
        Grids.column(table, "What", 125, Row::what);
        Grids.column(table, "Distance", 72, Row::distance);
        Grids.column(table, "Outcome, and why", 205, Row::fate);

        table.setPlaceholder(Widgets.emptyNote("No entries"));
        orders.visibleProperty().bind(orders.widthProperty().greaterThan(200));
        table.setRowFactory(any -> newRow());
        setSide(250, new HBox(Widgets.growing(heading), earlier, later), gauge, walk);
        setCenter(new HBox(table, Widgets.growing(orders)));
    }

    @Override
    protected void show(TraceSketch sketch, View view) {
        double scale = bench.theme().pictureScale();
        chosen = sketch.chosen();
        heading.setText(sketch.caption().text());
        earlier.setDisable(chosen <= 0);
        later.setDisable(chosen + 1 >= sketch.traces().size());
        gauge.setMinHeight(CapacityBar.HEIGHT * scale);
        table.setPrefWidth(560 * scale);
        table.setFixedCellSize(21 * scale);
        Trace trace = sketch.trace();
        if (trace == null) {
            table.getItems().clear();
            walk.setText("");
            gauge.showNote("");
            orders.showNote("Shots, aiming, using and sliding along a wall each trace a line through the blockmap.");
            return;
        }
        if (shownTic != 0 && shownTic != trace.call().tic()) {
            bench.changeSetting(InterceptsOverlay.TRACE, null);
        }
        shownTic = trace.call().tic();
        walk.setText("It walked " + English.count(trace.search().cells().size(), "cell")
                + (trace.stalled() ? " and stalled" : "")
                + (sketch.missed().isEmpty()
                        ? ", collecting all that the ray crosses, even behind walls. Entries are then visited nearest first."
                        : ". " + sketch.sentence(sketch.missed().get(0)) + "."));
        gauge.show(
                English.count(trace.entries().size(), "entry"),
                (board, width, height) -> CapacityBar.draw(board, trace, 0, 0, width - 2));
        orders.show(
                "The collected and visited orders",
                (board, width, height) -> OrderDiagram.draw(board, sketch.world(), trace, width, height));
        List<Row> rows = trace.entries().stream()
                .map(entry -> new Row(
                        entry,
                        entry.subject().title(sketch.world()),
                        Math.round(trace.distanceAt(entry.fraction())),
                        TraceSketch.fate(trace, entry)))
                .toList();
        Grids.fitColumns(table, rows, bench.theme());
        if (!Set.copyOf(rows).equals(Set.copyOf(table.getItems()))) {
            table.getItems().setAll(rows);
            table.sort();
            // A table scrolls by the size that it last had.
            applyCss();
            layout();
            rows.stream()
                    .filter(row -> row.entry().equals(trace.stop()))
                    .findFirst()
                    .ifPresent(
                            row -> table.scrollTo(Math.max(0, table.getItems().indexOf(row) - 3)));
        }
    }

    private void turn(int by) {
        bench.changeSetting(InterceptsOverlay.TRACE, String.valueOf(chosen + by + 1));
    }

    private TableRow<Row> newRow() {
        var row = new TableRow<Row>();
        row.hoverProperty()
                .addListener((property, old, over) -> bench.hover(
                        over && row.getItem() != null ? row.getItem().entry().subject() : null));
        row.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && row.getItem() != null) {
                bench.seek(new Cursor(shownTic, row.getItem().entry().step()));
            }
        });
        return row;
    }
}
