package org.ticscope.sim.wad;

import java.nio.ByteBuffer;
import java.util.Optional;

/**
 * One of Doom's pictures (patch_t), decoded.
 *
 * @param left how far its origin lies from its left edge
 * @param top how far its origin, which is a sprite's feet, lies below its top edge
 * @param argb its pixels row by row from the top, with 0 where it is clear; not to be written to
 */
public record Picture(int width, int height, int left, int top, int[] argb) {
    private static final int MAX_SIDE = 2048;
    private static final int END_OF_COLUMN = 0xff;

    /** A picture is columns of "posts": a top row, a length, and that many palette indexes between two spare bytes. */
    static Optional<Picture> decode(ByteBuffer data, int[] palette, boolean mirrored) {
        try {
            int width = data.getShort(0);
            int height = data.getShort(2);
            if (width <= 0 || height <= 0 || width > MAX_SIDE || height > MAX_SIDE) {
                return Optional.empty();
            }
            int[] argb = new int[width * height];
            for (int column = 0; column < width; column++) {
                int at = data.getInt(8 + 4 * column);
                int x = mirrored ? width - 1 - column : column;
                int top = -1;
                for (int posts = 0; posts <= height && (data.get(at) & 0xff) != END_OF_COLUMN; posts++) {
                    int start = data.get(at) & 0xff;
                    // Tall pictures count a start that does not advance from the post before.
                    top = start <= top ? top + start : start;
                    int length = data.get(at + 1) & 0xff;
                    for (int i = 0; i < length && top + i < height; i++) {
                        argb[(top + i) * width + x] = palette[data.get(at + 3 + i) & 0xff];
                    }
                    at += length + 4;
                }
            }
            return Optional.of(new Picture(
                    width, height, mirrored ? width - data.getShort(4) : data.getShort(4), data.getShort(6), argb));
        } catch (IndexOutOfBoundsException damaged) {
            return Optional.empty();
        }
    }
}
