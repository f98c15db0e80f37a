package org.ticscope.app.features.futures;

import java.util.List;
import javafx.scene.Cursor;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.app.shell.widget.PaintedPane;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.future.Futures;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.play.World;

/** How far to look and over how many runs, and the grid of their outcomes. */
final class FuturesPanel extends BorderPane implements Panel {
    private final Workbench bench;
    private final CheckBox fan = Widgets.named("futures-fan", new CheckBox());
    private final CheckBox pinned = Widgets.named("futures-pin", new CheckBox());
    private final Slider seconds = Widgets.named("futures-seconds", new Slider(1, 20, 5));
    private final Label ahead = Widgets.label("");
    private final PaintedPane picture;
    private @Nullable FuturesSketch sketch;
    private @Nullable OutcomeGrid grid;
    private boolean refreshing;

    FuturesPanel(Workbench bench) {
        this.bench = bench;
        picture = Widgets.named("futures-grid", new PaintedPane(bench.theme(), this::draw));
        picture.setFocusTraversable(true);
        picture.setAccessibleText("Outcomes. The arrows choose a run, and Enter opens it.");
        picture.setOnMouseMoved(event -> light(runAt(event.getX(), event.getY())));
        picture.setOnMouseExited(event -> light(-1));
        picture.setOnMouseClicked(event -> open(runAt(event.getX(), event.getY())));
        picture.setOnKeyPressed(this::press);
        picture.focusedProperty().addListener((property, old, focused) -> light(focused ? 0 : -1));
        fan.setOnAction(event -> bench.changeView(view -> view.withOverlay(Futures.OVERLAY, true)
                .withSetting(Futures.RUNS, fan.isSelected() ? Integer.toString(RandomTable.SIZE) : null)
                .withSetting(Futures.FIRST, null)
                .withSetting(Futures.STEP, null)));
        pinned.setOnAction(
                event -> bench.changeView(view -> pinned.isSelected() ? pinHere(view) : Futures.unpin(view)));
        pinned.setTooltip(Widgets.tooltip("Keeps these futures on the map while one of them is played."));
        seconds.setBlockIncrement(1);
        seconds.setAccessibleText("Seconds ahead");
        seconds.valueProperty().addListener((property, old, now) -> {
            if (!refreshing) {
                bench.changeSetting(Futures.TICS, Long.toString(Math.round(now.doubleValue()) * World.TICS_PER_SECOND));
            }
        });
        VBox side = Widgets.styled(new VBox(7, fan, ahead, seconds, pinned), "padded");
        side.setMinHeight(0);
        setLeft(side);
        setCenter(picture);
        setMinSize(0, 0);
        bench.sketchesProperty().addListener(any -> showSketch());
    }

    @Override
    public void refresh(Frame frame, View view) {
        int runs = view.number(Futures.RUNS, 1);
        boolean isPinned = Futures.isPinned(frame, view);
        refreshing = true;
        fan.setSelected(runs > 1);
        fan.setText(runs > 1 && runs < RandomTable.SIZE ? runs + " random positions" : "All 256 random positions");
        pinned.setSelected(isPinned);
        pinned.setText(isPinned ? "Keep to tic " + view.number(Futures.PIN_TIC, 0) : "Keep to this tic");
        ahead.setText("Look " + FuturesSketch.span(Futures.ticsIn(view)) + " ahead");
        if (!seconds.isValueChanging()) {
            seconds.setValue((double) Futures.ticsIn(view) / World.TICS_PER_SECOND);
        }
        refreshing = false;
        showSketch();
    }

    private View pinHere(View view) {
        Futures.Plan plan = new Futures(bench.settledFrame(), view).plan();
        return Futures.pin(view, plan.tic(), plan.edits());
    }

    private void showSketch() {
        FuturesSketch next =
                bench.sketchesProperty().get().get(Futures.OVERLAY) instanceof FuturesSketch shown ? shown : null;
        if (next != sketch || next == null) {
            sketch = next;
            grid = next == null || next.outlook().size() == 0
                    ? null
                    : new OutcomeGrid(
                            next.outlook(), next.watchedName(), bench.view().number(FuturesOverlay.LIT, -1));
            if (getScene() != null) {
                picture.repaint();
            }
        }
    }

    private void draw(Painter painter, double width, double height) {
        double scale = bench.theme().pictureScale();
        if (grid != null) {
            grid.draw(
                    new Board(painter, bench.theme().palette(), 0, 0, scale),
                    width / scale,
                    height / scale,
                    "Click a cell to open its run.");
            return;
        }
        var style = TextStyle.of(bench.theme().palette().of(Ink.MUTED), 13 * scale);
        List<String> lines = style.wrap(note(), Math.max(100, width - 32));
        for (int i = 0; i < lines.size(); i++) {
            painter.text(lines.get(i), 16, (20 + 19 * i) * scale, style);
        }
    }

    private String note() {
        if (!bench.view().showsOverlay(Futures.OVERLAY)) {
            return "Turn the Futures overlay on to see what will happen next.";
        }
        if (sketch == null) {
            return "Playing the future…";
        }
        String halt = sketch.outlook().actual().halt();
        if (halt != null) {
            return "This future ends after tic " + sketch.outlook().actual().lastTic() + ". " + halt;
        }
        return fan.isSelected()
                ? "There is no monster to follow."
                : "The dashes show what will happen if nothing is changed. Drag anything on the map, and they bend."
                        + " With other luck it would go differently: tick the box to see every way.";
    }

    private int runAt(double x, double y) {
        double scale = bench.theme().pictureScale();
        return grid == null
                ? -1
                : grid.runAt(x / scale, y / scale, picture.getWidth() / scale, picture.getHeight() / scale);
    }

    private void press(KeyEvent event) {
        if (grid == null) {
            return;
        }
        int run = grid.litRun();
        double scale = bench.theme().pictureScale();
        int columns = grid.columns(picture.getWidth() / scale, picture.getHeight() / scale);
        switch (event.getCode()) {
            case LEFT -> light(grid.nearestRun(run - 1));
            case RIGHT -> light(grid.nearestRun(run + 1));
            case UP -> light(grid.nearestRun(run - columns));
            case DOWN -> light(grid.nearestRun(run + columns));
            case ENTER -> open(run);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void light(int run) {
        int index = grid == null ? -1 : grid.randomIndexOf(run);
        picture.setCursor(index < 0 ? Cursor.DEFAULT : Cursor.HAND);
        bench.changeSetting(FuturesOverlay.LIT, index < 0 ? null : Integer.toString(index));
    }

    /** The fan is pinned, so that it stays while the chosen run is played. */
    private void open(int run) {
        int index = grid == null ? -1 : grid.randomIndexOf(run);
        if (sketch != null && index >= 0 && !bench.showsPreview()) {
            Futures futures = sketch.outlook().futures();
            Futures.Plan plan = futures.plan();
            bench.pause();
            bench.changeView(
                    view -> Futures.pin(view, plan.tic(), plan.edits()).withSelection(Subject.mobj(plan.watched())));
            bench.run(session -> futures.open(session, index));
        }
    }
}
