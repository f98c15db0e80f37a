package org.ticscope.app.shell.widget;

import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.map.Box;

/** Which part of a diagram a pane shows, and how large. Until it is zoomed it fits what it can, without going under a least scale. */
final class DiagramCamera {
    /** How far past the least scale a diagram grows to fill a large pane. */
    private static final double MOST_FITTED = 2;

    private static final double MOST_ZOOMED = 6;
    private static final double MARGIN = 14;

    private double paneWidth = 1;
    private double paneHeight = 1;
    private double neededWidth = 1;
    private double neededHeight = 1;
    private double least = 1;
    private double zoom = 1;
    private double left;
    private double top;

    void setPane(double width, double height) {
        paneWidth = width;
        paneHeight = height;
    }

    void setDiagram(double width, double height, double leastScale) {
        neededWidth = Math.max(1, width);
        neededHeight = Math.max(1, height);
        least = leastScale;
        panBy(0, 0);
    }

    /** Pixels to a unit of the diagram. */
    double scale() {
        return Math.max(least, fitted() * zoom);
    }

    /** The room that the diagram is given. Zooming in magnifies it and does not lay it out again. */
    double width() {
        return Math.max(neededWidth, paneWidth / Math.min(scale(), fitted()));
    }

    double height() {
        return Math.max(neededHeight, paneHeight / Math.min(scale(), fitted()));
    }

    /** How many pixels of the diagram lie beyond the pane's left edge. */
    double left() {
        return left;
    }

    double top() {
        return top;
    }

    double unitX(double pixel) {
        return (pixel + left) / scale();
    }

    double unitY(double pixel) {
        return (pixel + top) / scale();
    }

    void panBy(double right, double down) {
        left = Math.max(0, Math.min(width() * scale() - paneWidth, left + right));
        top = Math.max(0, Math.min(height() * scale() - paneHeight, top + down));
    }

    /** Zooms about a pixel, which keeps what is under it. */
    void zoomBy(double factor, double x, double y) {
        double unitX = unitX(x);
        double unitY = unitY(y);
        zoom = Math.max(least, Math.min(least * MOST_ZOOMED, scale() * factor)) / fitted();
        panBy(unitX * scale() - x - left, unitY * scale() - y - top);
    }

    void reset() {
        zoom = 1;
        left = 0;
        top = 0;
    }

    /** Pans no further than it must. Of a box that is too large, the start is shown. */
    void reveal(@Nullable Box box) {
        if (box != null) {
            panBy(shift(box.left(), box.right(), left, paneWidth), shift(box.bottom(), box.top(), top, paneHeight));
        }
    }

    private double shift(double start, double end, double hidden, double room) {
        return Math.min(start * scale() - MARGIN - hidden, Math.max(0, end * scale() + MARGIN - hidden - room));
    }

    private double fitted() {
        return Math.max(
                least, Math.min(least * MOST_FITTED, Math.min(paneWidth / neededWidth, paneHeight / neededHeight)));
    }
}
