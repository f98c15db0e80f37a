package org.ticscope.app.shell.mapview;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/** What the pointer draws on the map, which is no part of the picture itself. */
final class PointerMarks {
    private static final double NOTE_WIDTH = 300;

    private PointerMarks() {}

    static void cross(MapPainter map, double x, double y) {
        map.pixels().line(x - 8, y, x + 8, y, map.pen(Ink.SELECTION, 1));
        map.pixels().line(x, y - 8, x, y + 8, map.pen(Ink.SELECTION, 1));
    }

    static void lineOfFire(MapPainter map, @Nullable Mobj body) {

        if (body != null && body.health > 0) {
            double from = map.pixelRadius(body) * 1.6 / map.viewport().scale();
            double to = from + 70 / map.viewport().scale();
            double cos = Fixed.toDouble(Angle.cos(body.angle));
            double sin = Fixed.toDouble(Angle.sin(body.angle));
            map.line(
                    Fixed.toDouble(body.x) + from * cos,
                    Fixed.toDouble(body.y) + from * sin,
                    Fixed.toDouble(body.x) + to * cos,
                    Fixed.toDouble(body.y) + to * sin,
                    map.dotted(Ink.PLAYER, 1.5));
        }
    }

    /** A box of text beside a pixel, kept inside the picture. */
    static void note(MapPainter map, List<String> note, double x, double y) {
        TextStyle style = map.textStyle(Ink.TEXT);
        List<String> lines = note.stream()
                .flatMap(String::lines)
                .flatMap(text -> style.wrap(text, NOTE_WIDTH * map.textScale()).stream())
                .toList();
        double leading = style.size() * 1.4;
        double width = lines.stream().mapToDouble(style::widthOf).max().orElse(0) + 16;
        double height = lines.size() * leading + 10;
        double left = Math.rint(x + 16 + width < map.viewport().width() ? x + 16 : Math.max(0, x - 12 - width)) + 0.5;
        double top = Math.rint(y + 18 + height < map.viewport().height() ? y + 18 : Math.max(0, y - 12 - height)) + 0.5;
        map.pixels().fillRoundRect(left, top, width, height, 5, map.colour(Ink.PAPER, 0.96));
        map.pixels().roundRect(left, top, width, height, 5, map.pen(Ink.BORDER, 1));
        for (int i = 0; i < lines.size(); i++) {
            map.pixels().text(lines.get(i), left + 8, top + 5 + (i + 0.5) * leading, style);
        }
    }

    /** Where the pointer is, in the bottom left corner. */
    static void place(MapPainter map, String text) {
        TextStyle style = map.textStyle(Ink.MUTED);
        double height = Math.rint(style.size() * 1.7);
        double top = map.viewport().height() - height;
        map.pixels().fillRect(0, top, style.widthOf(text) + 16, height, map.colour(Ink.PAPER, 0.85));
        map.pixels().text(text, 8, top + height / 2, style);
    }
}
