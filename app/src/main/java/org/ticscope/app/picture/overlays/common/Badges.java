package org.ticscope.app.picture.overlays.common;

import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.map.MapPainter;

/** Numbers on the map that labels must not cover. */
public final class Badges {
    private Badges() {}

    public static void keepClear(MapPainter map, String text, double x, double y, Ink ink) {
        map.badge(text, x, y, ink);
        double height = 14 * map.textScale();
        double width = Math.max(height, map.textStyle(ink).widthOf(text));
        map.reserve(map.viewport().pixelX(x) - width / 2, map.viewport().pixelY(y) - height / 2, width, height);
    }
}
