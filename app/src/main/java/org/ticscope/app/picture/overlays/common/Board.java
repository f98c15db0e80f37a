package org.ticscope.app.picture.overlays.common;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Bitmap;
import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Inks;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.Inset;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.sim.debug.view.Subject;

/** A painter for a diagram, moved and magnified, that also notes what lies where. The same diagram serves a panel and an inset. */
public final class Board implements Painter, Inks {
    private final Painter painter;
    private final Palette palette;
    private final double left;
    private final double top;
    private final double scale;
    private final Board whole;
    private final List<Spot> spots = new ArrayList<>();
    private double smallestText = Double.MAX_VALUE;
    private double leastPixels;

    /** A part of the diagram that explains itself under the pointer, and may stand for something that can be selected. */
    public record Spot(Box box, String help, @Nullable Subject subject) {}

    public Board(Painter painter, Palette palette, double left, double top, double scale) {
        this(painter, palette, left, top, scale, null);
    }

    private Board(Painter painter, Palette palette, double left, double top, double scale, @Nullable Board whole) {
        this.whole = whole == null ? this : whole;
        this.painter = painter;
        this.palette = palette;
        this.left = left;
        this.top = top;
        this.scale = scale;
    }

    /** A diagram for {@code render} to set under the map. */
    public static Inset inset(double width, double height, Consumer<Board> drawing) {
        return new Inset(
                width,
                height,
                (painter, palette, left, top, scale) -> drawing.accept(new Board(painter, palette, left, top, scale)));
    }

    /** Lays a card on the map at a pixel, with room for a diagram of this size. */
    public static Board card(MapPainter map, double left, double top, double width, double height, double scale) {
        var board = new Board(map.pixels(), map.palette(), left, top, scale);
        board.fillRoundRect(0, 0, width, height, 7, board.colour(Ink.PAPER, 0.96));
        board.roundRect(0, 0, width, height, 7, board.pen(Ink.BORDER, 1));
        map.reserve(left, top, width * scale, height * scale);
        return board;
    }

    /** A board whose origin is this point of this one. */
    public Board from(double x, double y) {
        return new Board(painter, palette, pixelX(x), pixelY(y), scale, whole);
    }

    /** The size of the smallest text drawn so far, before it is magnified. */
    public double smallestText() {
        return whole.smallestText;
    }

    @Override
    public Palette palette() {
        return palette;
    }

    /** Keeps all text at least this many pixels high, however far the diagram is shrunk. */
    public Board withLeastText(double pixels) {
        whole.leastPixels = pixels;
        return this;
    }

    @Override
    public TextStyle style(Ink ink, double size) {
        return Inks.super.style(ink, Math.max(size, whole.leastPixels / scale));
    }

    /** A pale, solid wash of an ink. */
    public Colour tint(Ink ink, double share) {
        return colour(Ink.PAPER).mix(colour(ink), share);
    }

    public void symbol(Ink ink, double x, double y, double radius) {
        ink.symbol().draw(this, x, y, radius, colour(ink));
    }

    /** Writes wrapped text, and gives the y of the next line. */
    public double paragraph(String text, double x, double y, double width, TextStyle style) {
        double at = y;
        for (String line : style.wrap(text, width)) {
            text(line, x, at, style);
            at += style.size() * 1.4;
        }
        return at;
    }

    /** A path with a head at its end. */
    public void arrowPath(Pen pen, double... points) {
        int end = points.length;
        if (end > 4) {
            path(Arrays.copyOf(points, end - 2), false, pen);
        }
        arrow(points[end - 4], points[end - 3], points[end - 2], points[end - 1], pen);
    }

    public void spot(double x, double y, double width, double height, String help, @Nullable Subject subject) {
        whole.spots.add(new Spot(new Box(pixelX(x), pixelY(y), pixelX(x + width), pixelY(y + height)), help, subject));
    }

    public @Nullable Spot spotAt(double pixelX, double pixelY) {
        return whole.spots.stream()
                .filter(spot -> spot.box().contains(pixelX, pixelY))
                .reduce((first, later) -> later)
                .orElse(null);
    }

    @Override
    public void line(double x1, double y1, double x2, double y2, Pen pen) {
        painter.line(pixelX(x1), pixelY(y1), pixelX(x2), pixelY(y2), scaled(pen));
    }

    @Override
    public void path(double[] points, boolean closed, Pen pen) {
        painter.path(placed(points), closed, scaled(pen));
    }

    @Override
    public void fill(List<double[]> rings, Colour colour) {
        painter.fill(rings.stream().map(this::placed).toList(), colour);
    }

    @Override
    public void fillRect(double x, double y, double width, double height, Colour colour) {
        painter.fillRect(pixelX(x), pixelY(y), width * scale, height * scale, colour);
    }

    @Override
    public void fillRoundRect(double x, double y, double width, double height, double radius, Colour colour) {
        painter.fillRoundRect(pixelX(x), pixelY(y), width * scale, height * scale, radius * scale, colour);
    }

    @Override
    public void roundRect(double x, double y, double width, double height, double radius, Pen pen) {
        painter.roundRect(pixelX(x), pixelY(y), width * scale, height * scale, radius * scale, scaled(pen));
    }

    @Override
    public void fillCircle(double x, double y, double radius, Colour colour) {
        painter.fillCircle(pixelX(x), pixelY(y), radius * scale, colour);
    }

    @Override
    public void circle(double x, double y, double radius, Pen pen) {
        painter.circle(pixelX(x), pixelY(y), radius * scale, scaled(pen));
    }

    @Override
    public void text(String text, double x, double y, TextStyle style) {
        if (!text.isBlank()) {
            whole.smallestText = Math.min(whole.smallestText, style.size());
        }
        painter.text(text, pixelX(x), pixelY(y), style.sized(style.size() * scale));
    }

    @Override
    public void image(Bitmap picture, double x, double y, double width, double height) {
        painter.image(picture, pixelX(x), pixelY(y), width * scale, height * scale);
    }

    /** Pixels to a unit of the board. */
    public double scale() {
        return scale;
    }

    private double pixelX(double x) {
        return left + x * scale;
    }

    private double pixelY(double y) {
        return top + y * scale;
    }

    private Pen scaled(Pen pen) {
        return new Pen(pen.colour(), pen.width() * scale, pen.dash() * scale, pen.gap() * scale);
    }

    private double[] placed(double[] points) {
        var placed = new double[points.length];
        Arrays.setAll(placed, i -> i % 2 == 0 ? pixelX(points[i]) : pixelY(points[i]));
        return placed;
    }
}
