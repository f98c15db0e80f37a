package org.ticscope.app.features.lessons;

import java.util.Objects;
import java.util.function.IntConsumer;
import javafx.event.EventHandler;
import javafx.scene.AccessibleRole;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.shell.widget.PaintedPane;
import org.ticscope.app.shell.widget.Theme;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.lessons.run.TicSpan;

/** A timeline on which a student marks a tic, by pointer or arrow keys. Afterwards it shows the truth beside the mark. */
final class TicStrip extends StackPane {
    private static final double SIDE = 16;

    private final Theme theme;
    private final TicSpan span;
    private final double tolerance;
    private final PaintedPane picture;
    private @Nullable Integer chosen;
    private @Nullable Integer truth;

    TicStrip(Theme theme, TicSpan span, double tolerance) {
        this.theme = theme;
        this.span = span;
        this.tolerance = tolerance;
        picture = new PaintedPane(theme, this::draw);
        getChildren().add(picture);
        getStyleClass().add("tic-strip");
        setId("lesson-timeline");
    }

    /** Lets the student choose, starting from an earlier choice if there was one. Enter answers. */
    TicStrip choosing(@Nullable Integer earlier, IntConsumer onChoice, Runnable answer) {
        chosen = earlier;
        setFocusTraversable(true);
        setCursor(javafx.scene.Cursor.HAND);
        setAccessibleRole(AccessibleRole.SLIDER);
        setAccessibleText("Timeline from tic " + span.first() + " to " + span.last());
        IntConsumer choose = tic -> {
            int within = Math.max(span.first(), Math.min(span.last(), tic));
            chosen = within;
            onChoice.accept(within);
            picture.repaint();
        };
        EventHandler<MouseEvent> point = event -> {
            requestFocus();
            choose.accept(span.first()
                    + (int) Math.round((event.getX() - SIDE) / (getWidth() - 2 * SIDE) * (span.last() - span.first())));
        };
        setOnMousePressed(point);
        setOnMouseDragged(point);
        setOnKeyPressed(event -> {
            if (event.getCode().isArrowKey()) {
                int step = switch (event.getCode()) {
                    case LEFT -> -1;
                    case RIGHT -> 1;
                    case UP -> 10;
                    default -> -10;
                };
                choose.accept(Objects.requireNonNullElse(chosen, span.first()) + step);
                event.consume();
            }
        });
        Widgets.onEnter(this, answer);
        return this;
    }

    TicStrip showing(int guess, @Nullable Integer answer) {
        chosen = guess;
        truth = answer;
        return this;
    }

    private void draw(Painter painter, double width, double height) {
        Palette palette = theme.palette();
        TextStyle style = palette.style(Ink.MUTED, theme.leastText() + 1).centred();
        double axis = height * 0.56;
        painter.line(SIDE, axis, width - SIDE, axis, palette.pen(Ink.MUTED, 1.5));
        int stride = span.stride(Math.max(2, (int) (width / (style.size() * 3.2))));
        for (int tic = span.first(); tic <= span.last(); tic++) {
            if (tic % stride == 0) {
                painter.line(xOf(tic), axis, xOf(tic), axis + 5, palette.pen(Ink.MUTED, 1));
                write(painter, Integer.toString(tic), xOf(tic), height * 0.84, style);
            }
        }
        if (chosen != null) {
            double left = xOf(chosen - tolerance);
            painter.fillRect(left, axis - 7, xOf(chosen + tolerance) - left, 14, palette.colour(Ink.BRANCH, 0.25));
            mark(painter, "You: " + chosen, chosen, height * 0.36, Ink.BRANCH);
        } else {
            write(painter, "Click a tic, or use the arrows", width / 2, height * 0.25, style);
        }
        if (truth != null) {
            mark(painter, "Tic " + truth, truth, height * 0.13, Ink.TEXT);
        }
    }

    private void mark(Painter painter, String text, int tic, double y, Ink ink) {
        TextStyle style =
                theme.palette().style(ink, theme.leastText() + 1).bold().centred();
        painter.line(
                xOf(tic),
                getHeight() * 0.56 - 9,
                xOf(tic),
                getHeight() * 0.56 + 7,
                theme.palette().pen(ink, 2.5));
        write(painter, text, xOf(tic), y, style);
    }

    private void write(Painter painter, String text, double x, double y, TextStyle style) {
        double half = style.widthOf(text) / 2 + 2;
        painter.text(text, Math.max(half, Math.min(getWidth() - half, x)), y, style);
    }

    private double xOf(double tic) {
        return SIDE
                + (getWidth() - 2 * SIDE)
                        * Math.max(0, Math.min(1, (tic - span.first()) / (span.last() - span.first())));
    }
}
