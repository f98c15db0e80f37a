package org.ticscope.app.features.overlays;

import java.util.Objects;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.app.shell.widget.PaintedPane;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;

/** A painted part of a panel. Its spots explain themselves, and light up or select what they stand for. */
public final class Diagram extends StackPane {
    private static final double SMALLEST = 0.78;

    private final Workbench bench;
    private final PaintedPane canvas;
    private final Tooltip tooltip = Widgets.tooltip("");
    private Drawing drawing = (any, width, height) -> {};
    private double neededWidth = 1;
    private double neededHeight = 1;
    private double scale = 1;
    private @Nullable Board board;
    private Board.@Nullable Spot hovered;

    /** Draws on a board of this size, which large type magnifies. */
    @FunctionalInterface
    public interface Drawing {
        void draw(Board board, double width, double height);
    }

    Diagram(Workbench bench, String name) {
        this.bench = bench;
        setId(name);
        canvas = new PaintedPane(bench.theme(), this::paint);
        getChildren().add(canvas);
        setMinSize(0, 0);
        setOnMouseMoved(event -> hover(spotAt(event), event));
        setOnMouseExited(event -> hover(null, event));
        setOnMouseClicked(event -> {
            Board.Spot spot = spotAt(event);
            if (spot != null && spot.subject() != null) {
                bench.select(spot.subject());
            }
        });
    }

    /** Shows a drawing, with a few words on it for a screen reader. */
    void show(String description, Drawing next) {
        setAccessibleText(description);
        drawing = next;
        canvas.repaint();
    }

    /** Makes the drawing shrink when it has less room than this, as far as it stays readable. Beyond that it asks for room. */
    void needs(double width, double height) {
        neededWidth = width;
        neededHeight = height;
        setMinSize(width * SMALLEST, height * SMALLEST);
    }

    /** Pixels to a unit of the drawing. */
    double scale() {
        return scale;
    }

    void showNote(String note) {
        show(
                note,
                (on, width, height) ->
                        on.paragraph(note, width / 2, height / 2 - 8, width - 40, on.centred(Ink.MUTED, 12.5)));
    }

    private void paint(Painter painter, double width, double height) {
        scale = Math.min(bench.theme().pictureScale(), Math.min(width / neededWidth, height / neededHeight));
        board = new Board(painter, bench.theme().palette(), 0, 0, scale)
                .withLeastText(bench.theme().leastText());
        drawing.draw(board, width / scale, height / scale);
    }

    private Board.@Nullable Spot spotAt(MouseEvent event) {
        return board == null ? null : board.spotAt(event.getX(), event.getY());
    }

    private void hover(Board.@Nullable Spot spot, MouseEvent event) {
        if (Objects.equals(spot, hovered)) {
            return;
        }
        hovered = spot;
        bench.hover(spot == null ? null : spot.subject());
        Tooltip.uninstall(this, tooltip);
        if (spot != null) {
            tooltip.setText(spot.help());
            tooltip.setAnchorX(event.getScreenX() + 12);
            Tooltip.install(this, tooltip);
        }
    }
}
