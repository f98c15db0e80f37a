package org.ticscope.app.picture.draw;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** Draws on a JavaFX canvas. Keep one for each canvas, since it caches fonts and images. */
public final class FxPainter implements Painter {
    private final GraphicsContext graphics;
    private final Map<Bitmap, Image> images = new WeakHashMap<>();
    private final Map<FontKey, Font> fonts = new HashMap<>();
    private @Nullable Pen pen;
    private @Nullable Colour fill;
    private @Nullable Smallest smallest;

    /** The smallest text on a canvas. */
    public record Smallest(String text, double size) {}

    private record FontKey(TextStyle.Face face, double size) {}

    public FxPainter(Canvas canvas) {
        graphics = canvas.getGraphicsContext2D();
        graphics.setFillRule(FillRule.EVEN_ODD);
        graphics.setLineCap(StrokeLineCap.BUTT);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.setImageSmoothing(false);
        canvas.getProperties().put(FxPainter.class, this);
    }

    /** Painted text is not in the scene graph, so this is how its legibility is checked. */
    public static Optional<Smallest> smallestTextOn(Canvas canvas) {
        return canvas.getProperties().get(FxPainter.class) instanceof FxPainter painter
                ? Optional.ofNullable(painter.smallest)
                : Optional.empty();
    }

    /** Makes the app's typeface known to JavaFX. Call it once, before any control is styled. */
    public static void loadFonts() {
        for (String style : List.of("Regular", "Bold", "Italic")) {
            try (InputStream in = Typeface.open(style)) {
                Font.loadFont(in, 13);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public static Color color(Colour colour) {
        int argb = colour.argb();
        return Color.rgb(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF, colour.opacity());
    }

    /** Makes the whole canvas transparent. */
    public void clear() {
        smallest = null;
        Canvas canvas = graphics.getCanvas();
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    }

    @Override
    public void line(double x1, double y1, double x2, double y2, Pen with) {
        use(with);
        graphics.strokeLine(x1, y1, x2, y2);
    }

    @Override
    public void path(double[] points, boolean closed, Pen with) {
        use(with);
        graphics.beginPath();
        trace(points, closed);
        graphics.stroke();
    }

    @Override
    public void fill(List<double[]> rings, Colour colour) {
        use(colour);
        graphics.beginPath();
        rings.forEach(ring -> trace(ring, true));
        graphics.fill();
    }

    @Override
    public void fillRect(double x, double y, double width, double height, Colour colour) {
        use(colour);
        graphics.fillRect(x, y, width, height);
    }

    @Override
    public void fillRoundRect(double x, double y, double width, double height, double radius, Colour colour) {
        use(colour);
        graphics.fillRoundRect(x, y, width, height, radius * 2, radius * 2);
    }

    @Override
    public void roundRect(double x, double y, double width, double height, double radius, Pen with) {
        use(with);
        graphics.strokeRoundRect(x, y, width, height, radius * 2, radius * 2);
    }

    @Override
    public void fillCircle(double x, double y, double radius, Colour colour) {
        use(colour);
        graphics.fillOval(x - radius, y - radius, radius * 2, radius * 2);
    }

    @Override
    public void circle(double x, double y, double radius, Pen with) {
        use(with);
        graphics.strokeOval(x - radius, y - radius, radius * 2, radius * 2);
    }

    @Override
    public void text(String text, double x, double y, TextStyle style) {
        if (smallest == null || style.size() < smallest.size()) {
            smallest = new Smallest(text, style.size());
        }
        use(style.colour());
        // Half-point sizes keep the glyph cache small while zooming.
        graphics.setFont(fonts.computeIfAbsent(
                new FontKey(style.face(), Math.round(style.size() * 2) / 2.0), FxPainter::font));
        graphics.setTextAlign(
                switch (style.align()) {
                    case START -> TextAlignment.LEFT;
                    case MIDDLE -> TextAlignment.CENTER;
                    case END -> TextAlignment.RIGHT;
                });
        graphics.fillText(text, x, Math.rint(style.baseline(y)));
    }

    @Override
    public void image(Bitmap picture, double x, double y, double width, double height) {
        graphics.drawImage(images.computeIfAbsent(picture, FxPainter::toImage), x, y, width, height);
    }

    public static Image toImage(Bitmap picture) {
        var image = new WritableImage(picture.width, picture.height);
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        picture.width,
                        picture.height,
                        PixelFormat.getIntArgbInstance(),
                        picture.pixels,
                        0,
                        picture.width);
        return image;
    }

    private static Font font(FontKey key) {
        return switch (key.face()) {
            case PLAIN -> Font.font(Typeface.FAMILY, key.size());
            case BOLD -> Font.font(Typeface.FAMILY, FontWeight.BOLD, key.size());
            case MONO -> Font.font(Typeface.MONO, key.size());
        };
    }

    private void trace(double[] points, boolean closed) {
        if (points.length < 2) {
            return;
        }
        graphics.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            graphics.lineTo(points[i], points[i + 1]);
        }
        if (closed) {
            graphics.closePath();
        }
    }

    private void use(Colour colour) {
        if (!colour.equals(fill)) {
            fill = colour;
            graphics.setFill(color(colour));
        }
    }

    private void use(Pen with) {
        if (!with.equals(pen)) {
            pen = with;
            graphics.setStroke(color(with.colour()));
            graphics.setLineWidth(with.width());
            graphics.setLineDashes(with.isSolid() ? new double[0] : new double[] {with.dash(), with.gap()});
        }
    }
}
