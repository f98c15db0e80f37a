package org.ticscope.app.picture.eyes;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.ticscope.sim.wad.Picture;

/** A picture that tiles a wall or a floor, kept column by column, with 0 where it is clear. */
final class Texture {
    private static final int SOFTENINGS = 4;

    final int width;
    final int height;

    /** The picture, and then perhaps ever softer copies, which keep fine lines from glittering far away. */
    private final int[][] copies;

    private Texture(int width, int height, int[][] copies) {
        this.width = width;
        this.height = height;
        this.copies = copies;
    }

    static Texture of(Picture picture) {
        return sharp(picture.width(), picture.height(), (x, y) -> picture.argb()[y * picture.width() + x]);
    }

    static Texture sharp(int width, int height, IntBinaryOperator colourAt) {
        return new Texture(width, height, new int[][] {columns(width, height, colourAt)});
    }

    /** An opaque pattern that softens with distance. */
    static Texture soft(int width, int height, IntBinaryOperator colourAt) {
        int[][] copies = new int[SOFTENINGS + 1][];
        copies[0] = columns(width, height, colourAt);
        for (int i = 1; i < copies.length; i++) {
            int[] last = copies[i - 1];
            int gap = 1 << (i - 1);
            IntBinaryOperator down =
                    (x, y) -> Tones.mix(last[x * height + y], last[x * height + (y + gap) % height], Tones.FULL / 2);
            copies[i] = columns(
                    width,
                    height,
                    (x, y) -> Tones.mix(down.applyAsInt(x, y), down.applyAsInt((x + gap) % width, y), Tones.FULL / 2));
        }
        return new Texture(width, height, copies);
    }

    /** The copy that suits a pixel which covers this many units. */
    int[] texels(float footprint) {
        return copies[Math.min(copies.length - 1, Integer.SIZE - Integer.numberOfLeadingZeros((int) footprint))];
    }

    /** Where the column at a distance along the wall starts. */
    int columnAt(double along) {
        return Math.floorMod((int) Math.floor(along), width) * height;
    }

    private static int[] columns(int width, int height, IntBinaryOperator colourAt) {
        int[] texels = new int[width * height];
        Arrays.setAll(texels, i -> colourAt.applyAsInt(i / height, i % height));
        return texels;
    }
}
