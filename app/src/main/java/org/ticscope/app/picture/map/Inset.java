package org.ticscope.app.picture.map;

import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;

/** A diagram that {@code render} sets under the map, in place of the panel that the window has. Its size is in pixels. */
public record Inset(double width, double height, Drawing drawing) {
    /** Draws the diagram with its top left corner at a pixel, shrunk by a factor. */
    @FunctionalInterface
    public interface Drawing {
        void draw(Painter painter, Palette palette, double left, double top, double scale);
    }
}
