package org.ticscope.app.features.timeline;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.shell.widget.PaintedPane;
import org.ticscope.app.shell.workbench.Travel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Branch;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.LevelTime;

/** The bar itself: a chart that is seldom redrawn, under a cursor that moves. */
final class TimelineBar extends StackPane {
    private final Workbench bench;
    private final PaintedPane chartLayer;
    private final PaintedPane cursorLayer;
    /** The latest tic that a drag has asked for and the session has not yet gone to. */
    private final AtomicReference<@Nullable Cursor> scrubbed = new AtomicReference<>();

    private @Nullable TimeScale zoomed;
    private @Nullable Chart chart;
    private @Nullable Point2D pointer;
    private List<Pin> pins = List.of();
    private Cursor followed = Cursor.START;

    TimelineBar(Workbench bench) {
        this.bench = bench;
        chartLayer = new PaintedPane(bench.theme(), (painter, width, height) -> drawChart(painter));
        cursorLayer = new PaintedPane(bench.theme(), (painter, width, height) -> drawCursor(painter));
        getChildren().addAll(chartLayer, cursorLayer);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.SLIDER);
        setAccessibleText("Timeline. Left and Right move a second, and with Shift ten. Up and Down zoom.");
        setCursor(javafx.scene.Cursor.HAND);
        setOnMousePressed(this::scrub);
        setOnMouseDragged(this::scrub);
        setOnMouseReleased(this::release);
        setOnMouseMoved(event -> pointAt(new Point2D(event.getX(), event.getY())));
        setOnMouseExited(event -> pointAt(null));
        setOnScroll(this::scroll);
        setOnKeyPressed(this::key);
        focusVisibleProperty().addListener((property, old, now) -> cursorLayer.repaint());
        // Between refreshes of the panel, which are few while playing, the cursor still has to glide.
        bench.frameProperty().addListener((property, old, now) -> {
            if (getScene() != null) {
                cursorLayer.repaint();
            }
        });
        bench.onOpened(() -> {
            zoomed = null;
            chart = null;
        });
    }

    void refresh() {
        setMinHeight(rows().height());
        setPrefHeight(rows().height());
        Cursor cursor = bench.frame().cursor();
        if (zoomed != null && !cursor.equals(followed) && !zoomed.shows(cursor.tic())) {
            zoomed = zoomed.panned(cursor.tic() - zoomed.firstTic() - zoomed.span() / 4, length());
        }
        followed = cursor;
        if (!currentChart().equals(chart)) {
            chartLayer.repaint();
        }
        cursorLayer.repaint();
    }

    private Rows rows() {
        return new Rows(bench.theme().pictureScale());
    }

    private int length() {
        return TimeScale.lengthOf(bench.frame().branch(), bench.frame().cursor());
    }

    private TimeScale scale() {
        Rows rows = rows();
        return Objects.requireNonNullElse(zoomed, new TimeScale(0, length(), 0, 1))
                .across(Math.rint(rows.gutter()), Math.rint(getWidth() - rows.gutter() - rows.margin()));
    }

    private Chart currentChart() {
        return Chart.of(scale(), bench.frame(), bench.view().selectedThinker());
    }

    private void drawChart(Painter painter) {
        Frame frame = bench.frame();
        chart = currentChart();
        pins = Pin.topRow(frame, chart);
        new ChartPainter(painter, bench.theme().palette(), rows(), chart)
                .draw(frame.branch().marks(), pins);
    }

    private void drawCursor(Painter painter) {
        var cursor = new CursorPainter(painter, bench.theme().palette(), rows(), scale());
        if (zoomed != null) {
            cursor.zoomGauge(length());
        }
        if (isFocusVisible()) {
            cursor.focusRing();
        }
        cursor.playhead(bench.frame().cursor(), LevelTime.of(bench.world()));
        if (pointer != null && pointer.getX() >= scale().left() - 6) {
            Pin pin = isPressed() ? null : pinAt(pointer.getX(), pointer.getY());
            int tic = pin == null ? scale().nearestTic(pointer.getX()) : pin.tic();
            Branch branch = bench.frame().branch();
            cursor.pointer(tic, pin, tic <= branch.reached() ? branch.levels() : List.of());
        }
        cursor.rulerLabels();
    }

    private @Nullable Pin pinAt(double x, double y) {
        return Pin.at(x, y, rows(), currentChart(), pins, bench.frame());
    }

    private void pointAt(@Nullable Point2D place) {
        pointer = place;
        cursorLayer.repaint();
    }

    /** A drag stays within what has been read, where a seek is quick. Requests that pile up are answered once. */
    private void scrub(MouseEvent event) {
        if (event.getButton() != MouseButton.PRIMARY
                || (event.isStillSincePress() && event.getX() < scale().left() - 6)) {
            return;
        }
        pointAt(new Point2D(event.getX(), event.getY()));
        bench.pause();
        if (scrubbed.getAndSet(Cursor.after(Math.min(
                        scale().nearestTic(event.getX()), bench.frame().branch().reached())))
                == null) {
            bench.run(session -> session.seek(Objects.requireNonNull(scrubbed.getAndSet(null))));
        }
    }

    private void release(MouseEvent event) {
        if (event.getButton() != MouseButton.PRIMARY
                || (event.isStillSincePress() && event.getX() < scale().left() - 6)) {
            return;
        }
        if (event.getClickCount() == 2) {
            zoom(null);
            return;
        }
        Pin pin = event.isStillSincePress() ? pinAt(event.getX(), event.getY()) : null;
        Travel.to(
                bench,
                pin == null ? Cursor.after(scale().nearestTic(event.getX())) : pin.cursor(),
                pin == null ? 0 : pin.mobj());
    }

    private void scroll(ScrollEvent event) {
        TimeScale scale = scale();
        boolean pans = event.isShiftDown() || Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY());
        zoom(
                pans
                        ? scale.panned(
                                -(event.getDeltaX() + event.getDeltaY()) * 2 * scale.span() / scale.width(), length())
                        : scale.zoomed(Math.exp(event.getDeltaY() / 120), event.getX(), length()));
        event.consume();
    }

    private void key(KeyEvent event) {
        int tic = bench.frame().cursor().tic();
        int stride = TimeScale.TICS_A_SECOND * (event.isShiftDown() ? 10 : 1);
        switch (event.getCode()) {
            case LEFT -> Travel.to(bench, Cursor.after(Math.max(0, tic - stride)), 0);
            case RIGHT -> Travel.to(bench, Cursor.after(tic + stride), 0);
            case HOME -> Travel.to(bench, Cursor.START, 0);
            case END -> Travel.to(bench, Cursor.after(bench.frame().branch().end()), 0);
            case UP -> zoom(scale().zoomed(2, scale().x(tic), length()));
            case DOWN -> zoom(scale().zoomed(0.5, scale().x(tic), length()));
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void zoom(@Nullable TimeScale wanted) {
        zoomed = wanted == null || wanted.span() >= length() - 0.5 ? null : wanted;
        refresh();
    }
}
