package org.ticscope.app.picture.draw;

/** Pixels as 0xAARRGGBB, row by row. Painters cache by identity, so keep one picture and never change it. */
public final class Bitmap {
    public final int width;
    public final int height;
    final int[] pixels;

    public Bitmap(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }
}
