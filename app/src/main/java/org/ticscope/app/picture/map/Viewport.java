package org.ticscope.app.picture.map;

/**
 * The camera over a picture of some size. Map y runs north, and pixel y runs down.
 *
 * @param x the map point at the middle of the picture
 * @param scale pixels to a map unit
 */
public record Viewport(double x, double y, double scale, double width, double height) {
    private static final double MIN_SCALE = 0.005;
    private static final double MAX_SCALE = 12;
    private static final double MAX_FIT_SCALE = 2;
    private static final double FIT_MARGIN = 18;
    /** The window's map has its buttons down one side. */
    private static final double SIDE_MARGIN = 50;

    public Viewport {
        scale = Math.max(MIN_SCALE, Math.min(MAX_SCALE, scale));
    }

    public static Viewport fitting(Box box, double width, double height) {
        double across = (width - 2 * SIDE_MARGIN) / Math.max(1, box.right() - box.left());
        double up = (height - 2 * FIT_MARGIN) / Math.max(1, box.top() - box.bottom());
        return new Viewport(box.middleX(), box.middleY(), Math.min(MAX_FIT_SCALE, Math.min(across, up)), width, height);
    }

    public double pixelX(double mapX) {
        return (mapX - x) * scale + width / 2;
    }

    public double pixelY(double mapY) {
        return (y - mapY) * scale + height / 2;
    }

    public double mapX(double pixelX) {
        return (pixelX - width / 2) / scale + x;
    }

    public double mapY(double pixelY) {
        return y - (pixelY - height / 2) / scale;
    }

    /** The part of the map in view. */
    public Box bounds() {
        return new Box(mapX(0), mapY(height), mapX(width), mapY(0));
    }

    Viewport centredOn(double mapX, double mapY) {
        return new Viewport(mapX, mapY, scale, width, height);
    }

    /** As if the map were dragged by so many pixels. */
    public Viewport panned(double dx, double dy) {
        return centredOn(x - dx / scale, y + dy / scale);
    }

    /** Zooms, keeping the map point under this pixel where it is. */
    public Viewport zoomed(double factor, double pixelX, double pixelY) {
        var zoomed = new Viewport(x, y, scale * factor, width, height);
        return zoomed.centredOn(x + mapX(pixelX) - zoomed.mapX(pixelX), y + mapY(pixelY) - zoomed.mapY(pixelY));
    }
}
