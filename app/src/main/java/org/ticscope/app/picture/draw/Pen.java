package org.ticscope.app.picture.draw;

/** How a line is drawn. Lengths are pixels; a dash of 0 makes a solid line. */
public record Pen(Colour colour, double width, double dash, double gap) {
    public static Pen of(Colour colour, double width) {
        return new Pen(colour, width, 0, 0);
    }

    public Pen dashed() {
        return new Pen(colour, width, 4 + width * 2, 3 + width);
    }

    public Pen dotted() {
        return new Pen(colour, width, width, 1.5 + width);
    }

    public Pen alpha(double opacity) {
        return new Pen(colour.alpha(opacity), width, dash, gap);
    }

    boolean isSolid() {
        return dash == 0;
    }
}
