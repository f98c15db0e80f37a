package org.ticscope.app.shell.widget;

import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import org.ticscope.app.picture.draw.FxPainter;
import org.ticscope.app.picture.draw.Painter;

/** A canvas that fills the room it is given and is drawn through a {@link Painter}, again after a resize or a change of theme. */
public final class PaintedPane extends Region {
    /** Draws the whole picture on a transparent ground. */
    @FunctionalInterface
    public interface Drawing {
        void draw(Painter painter, double width, double height);
    }

    private final Canvas canvas = new Canvas();
    private final FxPainter painter = new FxPainter(canvas);
    private final Drawing drawing;

    public PaintedPane(Theme theme, Drawing drawing) {
        this.drawing = drawing;
        canvas.setManaged(false);
        getChildren().add(canvas);
        theme.onChange(this::repaint);
    }

    public void repaint() {
        painter.clear();
        if (canvas.getWidth() > 0 && canvas.getHeight() > 0) {
            drawing.draw(painter, canvas.getWidth(), canvas.getHeight());
        }
    }

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            repaint();
        }
    }
}
