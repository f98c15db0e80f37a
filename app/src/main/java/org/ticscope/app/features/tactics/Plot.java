package org.ticscope.app.features.tactics;

import java.util.List;
import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.mind.Point;
import org.ticscope.sim.extension.path.GridWays;

/** Draws places as minds give them. */
record Plot(MapPainter map) {
    private static final double ROW = 20;
    private static final double MARGIN = 8;

    static double[] flat(List<Point> points) {
        var flat = new double[2 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            flat[2 * i] = points.get(i).x();
            flat[2 * i + 1] = points.get(i).y();
        }
        return flat;
    }

    static boolean isAnyNear(List<Point> points, double x, double y, double reach) {
        var pointer = new Point(x, y);
        return points.stream().anyMatch(point -> point.distanceTo(pointer) <= reach);
    }

    /** The pixels between two nodes of the grid. */
    double spacing() {
        return GridWays.SPACING * map.viewport().scale();
    }

    void line(Point from, Point to, Pen pen) {
        map.line(from.x(), from.y(), to.x(), to.y(), pen);
    }

    void path(List<Point> points, Pen pen) {
        for (int i = 1; i < points.size(); i++) {
            line(points.get(i - 1), points.get(i), pen);
        }
    }

    void label(String text, Point place, Ink ink) {
        map.label(text, place.x(), place.y(), ink);
    }

    void mark(Point place, Symbol symbol, double radius, Ink ink) {
        map.symbol(symbol, place.x(), place.y(), radius, map.colour(ink));
    }

    /** A mark on each of many nodes: a plain speck where its shape would not show. */
    void nodes(List<Point> places, Symbol symbol, double mostRadius, Ink ink) {
        double radius = Math.min(mostRadius, spacing() / 3.5);
        for (Point place : places) {
            if (radius >= 2) {
                mark(place, symbol, radius, ink);
            } else {
                square(place, 2 / map.viewport().scale(), map.colour(ink));
            }
        }
    }

    void square(Point centre, double width, Colour colour) {
        map.fillBox(Box.around(centre.x(), centre.y(), width / 2), colour);
    }

    /** Lines of text at the foot of the picture, above any that are there. The first has the ink's mark. */
    void notes(Ink ink, List<String> lines) {
        TextStyle style = map.textStyle(Ink.TEXT);
        double row = ROW * map.textScale();
        double room = map.viewport().width() - 2 * MARGIN - 1.5 * row;
        double width =
                Math.min(room, lines.stream().mapToDouble(style::widthOf).max().orElse(0)) + 1.5 * row;
        double left = map.viewport().width() - width - MARGIN;
        double top = map.viewport().height() - Math.max(MARGIN, map.footHeight() + 2) - row * lines.size();
        map.pixels().fillRect(left, top, width, row * lines.size(), map.colour(Ink.PAPER, 0.92));
        ink.symbol().draw(map.pixels(), left + 0.6 * row, top + row / 2, row / 4, map.colour(ink));
        for (int i = 0; i < lines.size(); i++) {
            map.pixels().text(style.cut(lines.get(i), room), left + 1.15 * row, top + (i + 0.5) * row, style);
        }
        map.reserveCaption(left, top, width, row * lines.size());
    }
}
