package org.ticscope.app.picture.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import javax.imageio.ImageIO;

/** Draws into an image with Java2D, which needs no display. */
public final class AwtPainter implements Painter {
    private final BufferedImage image;
    private final Graphics2D graphics;
    private final Map<Bitmap, BufferedImage> images = new WeakHashMap<>();

    /** Loaded when the first text is drawn. */
    private static final class Fonts {
        static final Font PLAIN = load("Regular");
        static final Font BOLD = load("Bold");
        static final Font MONO = new Font(Typeface.MONO, Font.PLAIN, 1);

        private static Font load(String style) {
            try (InputStream in = Typeface.open(style)) {
                return Font.createFont(Font.TRUETYPE_FONT, in);
            } catch (IOException | FontFormatException e) {
                return new Font(Font.SANS_SERIF, style.equals("Bold") ? Font.BOLD : Font.PLAIN, 1);
            }
        }
    }

    public AwtPainter(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    }

    /** What has been drawn so far. */
    public BufferedImage result() {
        return image;
    }

    public static byte[] png(BufferedImage image) {
        var bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    @Override
    public void line(double x1, double y1, double x2, double y2, Pen pen) {
        stroke(new Line2D.Double(x1, y1, x2, y2), pen);
    }

    @Override
    public void path(double[] points, boolean closed, Pen pen) {
        stroke(shape(List.of(points), closed), pen);
    }

    @Override
    public void fill(List<double[]> rings, Colour colour) {
        fillShape(shape(rings, true), colour);
    }

    @Override
    public void fillRect(double x, double y, double width, double height, Colour colour) {
        fillShape(new Rectangle2D.Double(x, y, width, height), colour);
    }

    @Override
    public void fillRoundRect(double x, double y, double width, double height, double radius, Colour colour) {
        fillShape(new RoundRectangle2D.Double(x, y, width, height, radius * 2, radius * 2), colour);
    }

    @Override
    public void roundRect(double x, double y, double width, double height, double radius, Pen pen) {
        stroke(new RoundRectangle2D.Double(x, y, width, height, radius * 2, radius * 2), pen);
    }

    @Override
    public void fillCircle(double x, double y, double radius, Colour colour) {
        fillShape(new Ellipse2D.Double(x - radius, y - radius, radius * 2, radius * 2), colour);
    }

    @Override
    public void circle(double x, double y, double radius, Pen pen) {
        stroke(new Ellipse2D.Double(x - radius, y - radius, radius * 2, radius * 2), pen);
    }

    @Override
    public void text(String text, double x, double y, TextStyle style) {
        Font font = switch (style.face()) {
            case PLAIN -> Fonts.PLAIN;
            case BOLD -> Fonts.BOLD;
            case MONO -> Fonts.MONO;
        };
        graphics.setFont(font.deriveFont((float) style.size()));
        graphics.setColor(new Color(style.colour().argb(), true));
        double width = graphics.getFontMetrics().getStringBounds(text, graphics).getWidth();
        double start = switch (style.align()) {
            case START -> x;
            case MIDDLE -> x - width / 2;
            case END -> x - width;
        };
        graphics.drawString(text, (float) start, (float) style.baseline(y));
    }

    @Override
    public void image(Bitmap picture, double x, double y, double width, double height) {
        var place = new AffineTransform(width / picture.width, 0, 0, height / picture.height, x, y);
        graphics.drawImage(images.computeIfAbsent(picture, AwtPainter::toImage), place, null);
    }

    static BufferedImage toImage(Bitmap picture) {
        var converted = new BufferedImage(picture.width, picture.height, BufferedImage.TYPE_INT_ARGB);
        converted.setRGB(0, 0, picture.width, picture.height, picture.pixels, 0, picture.width);
        return converted;
    }

    private static Shape shape(List<double[]> rings, boolean closed) {
        var path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        for (double[] ring : rings) {
            for (int i = 0; i < ring.length; i += 2) {
                if (i == 0) {
                    path.moveTo(ring[0], ring[1]);
                } else {
                    path.lineTo(ring[i], ring[i + 1]);
                }
            }
            if (closed && ring.length > 0) {
                path.closePath();
            }
        }
        return path;
    }

    private void fillShape(Shape shape, Colour colour) {
        graphics.setColor(new Color(colour.argb(), true));
        graphics.fill(shape);
    }

    private void stroke(Shape shape, Pen pen) {
        float[] dashes = pen.isSolid() ? null : new float[] {(float) pen.dash(), (float) pen.gap()};
        graphics.setStroke(
                new BasicStroke((float) pen.width(), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        graphics.setColor(new Color(pen.colour().argb(), true));
        graphics.draw(shape);
    }
}
