package org.ticscope.mind;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a mind shows of its thinking. Each thing belongs to the tic in which it was made, so it comes back when you rewind.
 * A colour is "red", "orange", "yellow", "green", "cyan", "blue", "purple" or "grey".
 */
public interface Notebook {
    /** Writes a line in the log. */
    void note(String text);

    /** Shows a value under a name, beside the monster's mind. */
    void watch(String name, @Nullable Object value);

    /** Starts a named group of calls, which the Decision panel folds. Groups nest, and all end with the tic. */
    void beginScope(String name);

    /** Ends the latest group. */
    void endScope();

    /** Draws a line on the map. */
    void drawLine(Point from, Point to, String colour);

    /** Draws a ring on the map. */
    void drawCircle(Point centre, double radius, String colour);

    /** Writes on the map. */
    void drawText(Point place, String text, String colour);

    /** Shades a square of this width round each place. */
    void shadeCells(List<Point> centres, double width, String colour);
}
