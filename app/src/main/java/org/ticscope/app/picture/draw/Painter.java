package org.ticscope.app.picture.draw;

import java.util.List;

/** Draws in pixels, with y down. Points are given flat, as x0, y0, x1, y1 and so on. */
public interface Painter {
    void line(double x1, double y1, double x2, double y2, Pen pen);

    /** A line through the points, and back to the first if it is closed. */
    void path(double[] points, boolean closed, Pen pen);

    /** Fills what an odd number of the rings enclose. */
    void fill(List<double[]> rings, Colour colour);

    void fillRect(double x, double y, double width, double height, Colour colour);

    void fillRoundRect(double x, double y, double width, double height, double radius, Colour colour);

    void roundRect(double x, double y, double width, double height, double radius, Pen pen);

    void fillCircle(double x, double y, double radius, Colour colour);

    void circle(double x, double y, double radius, Pen pen);

    /** One line of text, with the middle of its height at y. */
    void text(String text, double x, double y, TextStyle style);

    void image(Bitmap picture, double x, double y, double width, double height);

    default void fill(double[] points, Colour colour) {
        fill(List.of(points), colour);
    }

    default void rect(double x, double y, double width, double height, Pen pen) {
        path(new double[] {x, y, x + width, y, x + width, y + height, x, y + height}, true, pen);
    }

    /** A line with a head at its second end. */
    default void arrow(double x1, double y1, double x2, double y2, Pen pen) {
        double length = Math.hypot(x2 - x1, y2 - y1);
        if (length < 1) {
            return;
        }
        double head = Math.min(length, 5 + pen.width() * 2);
        double dx = (x2 - x1) / length * head;
        double dy = (y2 - y1) / length * head;
        line(x1, y1, x2 - dx * 0.8, y2 - dy * 0.8, pen);
        fill(
                new double[] {x2, y2, x2 - dx - dy * 0.45, y2 - dy + dx * 0.45, x2 - dx + dy * 0.45, y2 - dy - dx * 0.45
                },
                pen.colour());
    }
}
