package org.ticscope.app.picture.render;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Brings a frame down to 255 colours. The commonest are kept exactly, so flat floors do not flicker between frames. */
final class GifColours {
    private static final int SIZE = 256;
    /** Past the first half of the table, a colour is taken only if nothing as near as this is there yet. */
    private static final int NEAR = 14 * 14;

    private final int[] table = new int[SIZE];
    private int used = 1;

    private GifColours() {}

    /** An area of the pixels as an indexed image. A pixel of 0 is clear, and so is index 0. */
    static BufferedImage indexed(int[] pixels, int width, Rectangle area) {
        Map<Integer, Integer> counts = new HashMap<>();
        Arrays.stream(pixels).filter(pixel -> pixel != 0).forEach(pixel -> counts.merge(pixel, 1, Integer::sum));
        var colours = new GifColours();
        counts.entrySet().stream()
                .sorted(Map.Entry.<Integer, Integer>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry.comparingByKey()))
                .forEach(entry -> colours.offer(entry.getKey()));
        counts.replaceAll((pixel, count) -> colours.nearest(pixel));
        var image = new BufferedImage(
                area.width,
                area.height,
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(Byte.SIZE, SIZE, colours.table, 0, false, 0, DataBuffer.TYPE_BYTE));
        for (int y = 0; y < area.height; y++) {
            for (int x = 0; x < area.width; x++) {
                int pixel = pixels[(area.y + y) * width + area.x + x];
                if (pixel != 0) {
                    image.getRaster().setSample(x, y, 0, counts.getOrDefault(pixel, 0));
                }
            }
        }
        return image;
    }

    private void offer(int colour) {
        if (used < SIZE && (used < SIZE / 2 || distance(table[nearest(colour)], colour) > NEAR)) {
            table[used++] = colour;
        }
    }

    private int nearest(int colour) {
        int best = 1;
        for (int i = 2; i < used; i++) {
            best = distance(table[i], colour) < distance(table[best], colour) ? i : best;
        }
        return best;
    }

    private static int distance(int a, int b) {
        int red = (a >> 16 & 0xFF) - (b >> 16 & 0xFF);
        int green = (a >> 8 & 0xFF) - (b >> 8 & 0xFF);
        int blue = (a & 0xFF) - (b & 0xFF);
        return red * red + green * green + blue * blue;
    }
}
