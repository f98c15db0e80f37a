package org.ticscope.app.picture.map;

import java.util.ArrayList;
import java.util.List;
import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Inks;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/**
 * Draws on the map. Places and lengths are map units (use {@code Fixed.toDouble}), angles are degrees anticlockwise from
 * east, and pen widths and symbol sizes are pixels. What is out of view costs next to nothing.
 */
public final class MapPainter implements Inks {
    private static final double LABEL_SIZE = 11.5;
    private static final double LEAST_LARGE_SIZE = 16;
    private static final double MARGIN = 24;
    private static final double NORTH = 90;

    private final Painter pixels;
    private final Viewport viewport;
    private final Palette palette;
    private final SectorShapes shapes;
    private final double textScale;
    private final Box visible;
    private final Labels labels = new Labels();
    private double headHeight;
    private double footHeight;

    public MapPainter(Painter pixels, Viewport viewport, Palette palette, SectorShapes shapes, double textScale) {
        this.pixels = pixels;
        this.viewport = viewport;
        this.palette = palette;
        this.shapes = shapes;
        this.textScale = textScale;
        visible = viewport.bounds().grown(MARGIN / viewport.scale());
    }

    /** The painter beneath, for gauges and dials that keep their place in the picture. */
    public Painter pixels() {
        return pixels;
    }

    public Viewport viewport() {
        return viewport;
    }

    @Override
    public Palette palette() {
        return palette;
    }

    public SectorShapes shapes() {
        return shapes;
    }

    /** 1, or more in large type. */
    public double textScale() {
        return textScale;
    }

    /** The usual size of text on the map. */
    public TextStyle textStyle(Ink ink) {
        return palette.style(ink, Math.max(textScale > 1 ? LEAST_LARGE_SIZE : 0, LABEL_SIZE * textScale));
    }

    public boolean shows(Box box) {
        return visible.meets(box);
    }

    public boolean shows(double x, double y) {
        return visible.contains(x, y);
    }

    public void line(double x1, double y1, double x2, double y2, Pen pen) {
        segment(x1, y1, x2, y2, pen, false);
    }

    public void arrow(double x1, double y1, double x2, double y2, Pen pen) {
        segment(x1, y1, x2, y2, pen, shows(x2, y2));
    }

    public void line(Line line, Pen pen) {
        line(Fixed.toDouble(line.x1), Fixed.toDouble(line.y1), Fixed.toDouble(line.x2), Fixed.toDouble(line.y2), pen);
    }

    public void line(Mobj from, Mobj to, Pen pen) {
        line(Fixed.toDouble(from.x), Fixed.toDouble(from.y), Fixed.toDouble(to.x), Fixed.toDouble(to.y), pen);
    }

    /** The short stroke by which map editors show a line's front. */
    void frontTick(Line line, Pen pen) {
        Box box = Box.of(line);
        double length = Math.hypot(line.dx, line.dy) * viewport.scale() / 5;
        if (length > 0) {
            line(box.middleX(), box.middleY(), box.middleX() + line.dy / length, box.middleY() - line.dx / length, pen);
        }
    }

    public void path(double[] points, boolean closed, Pen pen) {
        pixels.path(toPixels(points), closed, pen);
    }

    public void fill(double[] points, Colour colour) {
        pixels.fill(toPixels(points), colour);
    }

    public void fill(List<double[]> rings, Colour colour) {
        List<double[]> placed = new ArrayList<>(rings.size());
        rings.forEach(ring -> placed.add(toPixels(ring)));
        pixels.fill(placed, colour);
    }

    public void box(Box box, Pen pen) {
        if (shows(box)) {
            path(box.corners(), true, pen);
        }
    }

    public void fillBox(Box box, Colour colour) {
        if (shows(box)) {
            pixels.fillRect(
                    viewport.pixelX(box.left()),
                    viewport.pixelY(box.top()),
                    (box.right() - box.left()) * viewport.scale(),
                    (box.top() - box.bottom()) * viewport.scale(),
                    colour);
        }
    }

    public void circle(double x, double y, double radius, Pen pen) {
        if (shows(Box.around(x, y, radius))) {
            pixels.circle(viewport.pixelX(x), viewport.pixelY(y), radius * viewport.scale(), pen);
        }
    }

    public void fillCircle(double x, double y, double radius, Colour colour) {
        if (shows(Box.around(x, y, radius))) {
            pixels.fillCircle(viewport.pixelX(x), viewport.pixelY(y), radius * viewport.scale(), colour);
        }
    }

    /** The points of a slice of a circle, starting at its centre, for {@code fill} or {@code path}. */
    public static double[] wedge(double x, double y, double radius, double fromDegrees, double sweepDegrees) {
        int steps = Math.max(1, (int) Math.ceil(Math.abs(sweepDegrees) / 5));
        var points = new double[2 * steps + 4];
        points[0] = x;
        points[1] = y;
        for (int i = 0; i <= steps; i++) {
            double angle = Math.toRadians(fromDegrees + sweepDegrees * i / steps);
            points[2 * i + 2] = x + radius * Math.cos(angle);
            points[2 * i + 3] = y + radius * Math.sin(angle);
        }
        return points;
    }

    public void fillSector(int sector, Colour colour) {
        if (shows(shapes.boxOf(sector))) {
            fill(shapes.ringsOf(sector), colour);
        }
    }

    public void outlineSector(int sector, Pen pen) {
        if (shows(shapes.boxOf(sector))) {
            shapes.ringsOf(sector).forEach(ring -> path(ring, true, pen));
        }
    }

    public void symbol(Symbol symbol, double x, double y, double pixelRadius, Colour colour) {
        if (shows(x, y)) {
            symbol.draw(pixels, viewport.pixelX(x), viewport.pixelY(y), pixelRadius, colour);
        }
    }

    /** A ring just outside a mobj's glyph. */
    public void ring(Mobj mobj, Pen pen) {
        circle(Fixed.toDouble(mobj.x), Fixed.toDouble(mobj.y), (pixelRadius(mobj) + 4) / viewport.scale(), pen);
    }

    /** A number or letter on a small plate, exactly at a point. */
    public void badge(String text, double x, double y, Ink ink) {
        if (shows(x, y)) {
            TextStyle style = textStyle(Ink.PAPER).bold().centred();
            double height = style.size() + 4;
            double width = Math.max(height, style.widthOf(text) + 7);
            pixels.fillRoundRect(
                    viewport.pixelX(x) - width / 2,
                    viewport.pixelY(y) - height / 2,
                    width,
                    height,
                    height / 2,
                    colour(ink));
            pixels.text(text, viewport.pixelX(x), viewport.pixelY(y), style);
        }
    }

    /** A badge that labels must not cover. */
    public void clearBadge(String text, double x, double y, Ink ink) {
        badge(text, x, y, ink);
        double height = 16 * textScale;
        double width = Math.max(height, textStyle(ink).widthOf(text) + 7);
        reserve(viewport.pixelX(x) - width / 2, viewport.pixelY(y) - height / 2, width, height);
    }

    /** Words beside a point, on top of everything. Earlier labels win where there is no room for all. */
    public void label(String text, double x, double y, Ink ink) {
        labelToward(text, x, y, NORTH, ink);
    }

    /** A label that lies in this direction from its point, if there is room. */
    public void labelToward(String text, double x, double y, double degrees, Ink ink) {
        ask(text, x, y, 6, degrees, ink, Labels.Form.WORDS);
    }

    /** A label that stands off from its point, in this direction if it can, and is tied to it by a line. */
    public void callout(String text, double x, double y, double degrees, Ink ink) {
        ask(text, x, y, 14, degrees, ink, Labels.Form.CALLOUT);
    }

    /** A badge that gives way to monsters and earlier labels. */
    public void tag(String text, double x, double y, Ink ink, boolean solid) {
        ask(text, x, y, 0, NORTH, ink, solid ? Labels.Form.PLATE : Labels.Form.HOLLOW_PLATE);
    }

    public void tag(String text, Mobj mobj, Ink ink, boolean solid) {
        ask(
                text,
                Fixed.toDouble(mobj.x),
                Fixed.toDouble(mobj.y),
                pixelRadius(mobj) + 5,
                -NORTH,
                ink,
                solid ? Labels.Form.PLATE : Labels.Form.HOLLOW_PLATE);
    }

    public void label(String text, Mobj mobj, Ink ink) {
        ask(text, Fixed.toDouble(mobj.x), Fixed.toDouble(mobj.y), pixelRadius(mobj) + 8, NORTH, ink, Labels.Form.WORDS);
    }

    /** Keeps labels off a rectangle of pixels, such as a gauge. */
    public void reserve(double x, double y, double width, double height) {
        labels.reserve(new Box(x, y, x + width, y + height));
    }

    /** The same for a caption at the head or foot of the picture, which the window's floating notes must avoid too. */
    public void reserveCaption(double x, double y, double width, double height) {
        reserve(x, y, width, height);
        if (y + height / 2 < viewport.height() / 2) {
            headHeight = Math.max(headHeight, y + height);
        } else {
            footHeight = Math.max(footHeight, viewport.height() - y);
        }
    }

    /** How many pixels at the head of the picture are taken by captions. */
    public double headHeight() {
        return headHeight;
    }

    /** The same at its foot. */
    public double footHeight() {
        return footHeight;
    }

    /** Keeps labels off a mobj. Unless always, the selection's name may cover it for want of room. */
    public void keepClear(Mobj mobj, boolean always) {
        Box box = Box.around(
                viewport.pixelX(Fixed.toDouble(mobj.x)),
                viewport.pixelY(Fixed.toDouble(mobj.y)),
                pixelRadius(mobj) + (always ? 3 : -1));
        if (always) {
            labels.reserve(box);
        } else {
            labels.shun(box);
        }
    }

    /** Draws the labels asked for so far. */
    public void finish() {
        labels.draw(pixels, viewport, palette);
    }

    /** How big a mobj is drawn: its true size, but never too small to see. */
    public double pixelRadius(Mobj mobj) {
        return Glyphs.pixelRadius(mobj, viewport.scale());
    }

    private void ask(String text, double x, double y, double clearance, double degrees, Ink ink, Labels.Form form) {
        if (shows(x, y)) {
            labels.add(new Labels.Label(
                    text, viewport.pixelX(x), viewport.pixelY(y), clearance, degrees, textStyle(ink), form));
        }
    }

    /** Cuts a line down to the view first: a long dashed one costs by its length, seen or not. */
    private void segment(double x1, double y1, double x2, double y2, Pen pen, boolean head) {
        if (Math.max(x1, x2) < visible.left()
                || Math.min(x1, x2) > visible.right()
                || Math.max(y1, y2) < visible.bottom()
                || Math.min(y1, y2) > visible.top()) {
            return;
        }
        double dx = x2 - x1;
        double dy = y2 - y1;
        double from = 0;
        double to = 1;
        if (dx != 0) {
            from = Math.max(from, ((dx > 0 ? visible.left() : visible.right()) - x1) / dx);
            to = Math.min(to, ((dx > 0 ? visible.right() : visible.left()) - x1) / dx);
        }
        if (dy != 0) {
            from = Math.max(from, ((dy > 0 ? visible.bottom() : visible.top()) - y1) / dy);
            to = Math.min(to, ((dy > 0 ? visible.top() : visible.bottom()) - y1) / dy);
        }
        if (from > to) {
            return;
        }
        double startX = viewport.pixelX(x1 + dx * from);
        double startY = viewport.pixelY(y1 + dy * from);
        if (head) {
            pixels.arrow(startX, startY, viewport.pixelX(x2), viewport.pixelY(y2), pen);
        } else {
            pixels.line(startX, startY, viewport.pixelX(x1 + dx * to), viewport.pixelY(y1 + dy * to), pen);
        }
    }

    private double[] toPixels(double[] points) {
        var placed = new double[points.length];
        for (int i = 0; i < points.length; i += 2) {
            placed[i] = viewport.pixelX(points[i]);
            placed[i + 1] = viewport.pixelY(points[i + 1]);
        }
        return placed;
    }
}
