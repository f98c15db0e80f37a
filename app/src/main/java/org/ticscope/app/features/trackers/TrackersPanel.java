package org.ticscope.app.features.trackers;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.ExpressionField;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.debug.watch.TrackerLog;
import org.ticscope.sim.debug.words.RunningValue;

/** A field for a tracker, above a row for each: its expression, its value now and its plot. */
final class TrackersPanel extends BorderPane implements Panel {
    private final Workbench bench;
    private final ExpressionField<Object> field;
    private final Button add = Widgets.button("add-tracker", "Add", this::submit, "accent");
    private final Button cancel = Widgets.button("Cancel", () -> edit(null));
    private final VBox rows = new VBox();
    private final ScrollPane scroll = Widgets.scrolling(rows);
    private final Label empty = Widgets.emptyNote(
            "Type an expression to see its value now, and a plot of it over the whole run. The down arrow lists the words.");
    private final Map<String, TrackerRow> shown = new LinkedHashMap<>();
    private final TrackerWorker worker;
    private @Nullable Frame asked;
    private @Nullable String editing;

    TrackersPanel(Workbench bench) {
        this.bench = bench;
        worker = new TrackerWorker(this::show, bench.notices()::failure);
        field = new ExpressionField<>(
                bench, "tracker-expression", "player.health, or: count(attacked)", (tokens, setting, world) -> {
                    var value = new RunningValue(tokens, setting, world);
                    tokens.finish();
                    return value.tryIn(world);
                });
        field.onEnter(this::submit);
        HBox bar = Widgets.bar(Widgets.rigid(Widgets.label("Track")), Widgets.growing(field), add, cancel);
        bar.setStyle("-fx-alignment: baseline-left;");
        setTop(bar);
        setCenter(empty);
        Widgets.show(cancel, false);
    }

    /** Puts a tracker in the place of an old one, or else last. */
    static void put(Workbench bench, @Nullable String old, String expression) {
        change(
                bench,
                all -> old != null && all.contains(old)
                        ? all.stream().map(each -> each.equals(old) ? expression : each)
                        : Stream.concat(all.stream(), Stream.of(expression)));
    }

    private static void change(Workbench bench, Function<List<String>, Stream<String>> change) {
        bench.changeNotes(
                notes -> notes.withTrackers(change.apply(notes.trackers()).toList()));
    }

    @Override
    public void refresh(Frame frame, View view) {
        List<String> trackers = frame.notes().trackers();
        if (!trackers.equals(List.copyOf(shown.keySet()))) {
            Map<String, TrackerRow> before = Map.copyOf(shown);
            shown.clear();
            trackers.forEach(
                    each -> shown.put(each, Objects.requireNonNullElseGet(before.get(each), () -> rowOf(each))));
            rows.getChildren().setAll(shown.values());
            setCenter(trackers.isEmpty() ? empty : scroll);
        }
        if (frame != asked) {
            asked = frame;
            worker.ask(frame);
        }
    }

    private TrackerRow rowOf(String expression) {
        return new TrackerRow(
                bench,
                expression,
                () -> edit(expression),
                () -> change(bench, all -> all.stream().filter(each -> !each.equals(expression))));
    }

    private void show(List<TrackerLog.Series> all) {
        for (TrackerLog.Series series : all) {
            TrackerRow row = shown.get(series.expression());
            if (row != null) {
                row.show(series);
            }
        }
    }

    private void edit(@Nullable String expression) {
        editing = expression;
        add.setText(expression == null ? "Add" : "Change");
        Widgets.show(cancel, expression != null);
        field.setText(expression == null ? "" : expression);
        field.focus();
    }

    private void submit() {
        if (field.submit().isPresent()) {
            put(bench, editing, field.text());
            edit(null);
        }
    }
}
