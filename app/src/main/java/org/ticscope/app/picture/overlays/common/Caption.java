package org.ticscope.app.picture.overlays.common;

import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.map.MapPainter;

/**
 * An overlay's one line at the top right of the map.
 *
 * @param row its place among the captions, or -1 when its panel says the same
 */
public record Caption(int row, Ink ink, String text) {
    private static final double ROW = 22;
    private static final double MARGIN = 8;

    public boolean isShown() {
        return row >= 0;
    }

    /** The pixel row below it. */
    public double bottom(MapPainter map) {
        return MARGIN + (row + 1) * ROW * map.textScale();
    }

    public void draw(MapPainter map) {
        if (!isShown()) {
            return;
        }
        double scale = map.textScale();
        TextStyle style = map.textStyle(Ink.TEXT);
        double width = style.widthOf(text) + 30 * scale;
        double height = (ROW - 2) * scale;
        double left = Math.max(0, map.viewport().width() - width - MARGIN);
        double y = bottom(map) - ROW * scale;
        map.pixels().fillRect(left, y, width, height, map.colour(Ink.PAPER));
        ink.symbol().draw(map.pixels(), left + 12 * scale, y + height / 2, 5 * scale, map.colour(ink));
        map.pixels().text(text, left + 23 * scale, y + height / 2, style);
        map.reserve(left, y, width, height);
    }
}
