package org.ticscope.app.picture.draw;

import java.util.Base64;
import java.util.List;
import java.util.Locale;

/** Writes an SVG picture that stands alone or sits inside an HTML page. */
public final class SvgPainter implements Painter {
    private final StringBuilder svg = new StringBuilder();

    public SvgPainter(int width, int height) {
        svg.append("<svg xmlns=\"http://www.w3.org/2000/svg\"")
                .append(at("width", width))
                .append(at("height", height))
                .append(" viewBox=\"0 0 " + width + " " + height
                        + "\" stroke=\"none\" stroke-linejoin=\"round\" fill-rule=\"evenodd\"")
                .append(" font-family=\"" + Typeface.FAMILY + ", Helvetica, Arial, sans-serif\">\n");
    }

    /** The whole svg element. */
    public String result() {
        return svg + "</svg>\n";
    }

    @Override
    public void line(double x1, double y1, double x2, double y2, Pen pen) {
        path(new double[] {x1, y1, x2, y2}, false, pen);
    }

    @Override
    public void path(double[] points, boolean closed, Pen pen) {
        element("path d=\"" + pathData(List.of(points), closed) + "\"" + stroked(pen));
    }

    @Override
    public void fill(List<double[]> rings, Colour colour) {
        element("path d=\"" + pathData(rings, true) + "\"" + paint("fill", colour));
    }

    @Override
    public void fillRect(double x, double y, double width, double height, Colour colour) {
        element("rect" + box(x, y, width, height) + paint("fill", colour));
    }

    @Override
    public void fillRoundRect(double x, double y, double width, double height, double radius, Colour colour) {
        element("rect" + box(x, y, width, height) + at("rx", radius) + paint("fill", colour));
    }

    @Override
    public void roundRect(double x, double y, double width, double height, double radius, Pen pen) {
        element("rect" + box(x, y, width, height) + at("rx", radius) + stroked(pen));
    }

    @Override
    public void fillCircle(double x, double y, double radius, Colour colour) {
        element("circle" + at("cx", x) + at("cy", y) + at("r", radius) + paint("fill", colour));
    }

    @Override
    public void circle(double x, double y, double radius, Pen pen) {
        element("circle" + at("cx", x) + at("cy", y) + at("r", radius) + stroked(pen));
    }

    @Override
    public void text(String text, double x, double y, TextStyle style) {
        String face = switch (style.face()) {
            case PLAIN -> "";
            case BOLD -> " font-weight=\"bold\"";
            case MONO -> " font-family=\"monospace\"";
        };
        svg.append("<text")
                .append(at("x", x))
                .append(at("y", style.baseline(y)))
                .append(at("font-size", style.size()))
                .append(face)
                .append(" text-anchor=\"" + style.align().name().toLowerCase(Locale.ROOT) + "\"")
                .append(paint("fill", style.colour()))
                .append('>')
                .append(escape(text))
                .append("</text>\n");
    }

    @Override
    public void image(Bitmap picture, double x, double y, double width, double height) {
        byte[] png = AwtPainter.png(AwtPainter.toImage(picture));
        element("image" + box(x, y, width, height) + " style=\"image-rendering:pixelated\" preserveAspectRatio=\"none\""
                + " href=\"data:image/png;base64," + Base64.getEncoder().encodeToString(png) + "\"");
    }

    static String pathData(List<double[]> rings, boolean closed) {
        var data = new StringBuilder();
        for (double[] ring : rings) {
            for (int i = 0; i < ring.length; i += 2) {
                data.append(i == 0 ? 'M' : 'L')
                        .append(number(ring[i]))
                        .append(' ')
                        .append(number(ring[i + 1]));
            }
            data.append(closed && ring.length > 0 ? "Z" : "");
        }
        return data.toString();
    }

    /** Keeps text as text, and drops the characters that XML forbids. */
    private static String escape(String text) {
        var escaped = new StringBuilder();
        text.codePoints().forEach(c -> {
            if ("<>&\"'".indexOf(c) >= 0) {
                escaped.append("&#").append(c).append(';');
            } else if (c >= ' ' && c != 0xFFFE && c != 0xFFFF && Character.getType(c) != Character.SURROGATE) {
                escaped.appendCodePoint(c);
            }
        });
        return escaped.toString();
    }

    private void element(String content) {
        svg.append('<').append(content).append("/>\n");
    }

    private static String box(double x, double y, double width, double height) {
        return at("x", x) + at("y", y) + at("width", width) + at("height", height);
    }

    private static String stroked(Pen pen) {
        String dashes =
                pen.isSolid() ? "" : " stroke-dasharray=\"" + number(pen.dash()) + " " + number(pen.gap()) + "\"";
        return " fill=\"none\"" + paint("stroke", pen.colour()) + at("stroke-width", pen.width()) + dashes;
    }

    private static String paint(String part, Colour colour) {
        return " " + part + "=\"" + colour.hex() + "\""
                + (colour.opacity() < 1 ? at(part + "-opacity", colour.opacity()) : "");
    }

    private static String at(String name, double value) {
        return " " + name + "=\"" + number(value) + "\"";
    }

    private static String number(double value) {
        long hundredths = Math.round(value * 100);
        return hundredths % 100 == 0 ? Long.toString(hundredths / 100) : Double.toString(hundredths / 100.0);
    }
}
