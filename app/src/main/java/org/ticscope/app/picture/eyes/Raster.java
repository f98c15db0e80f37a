package org.ticscope.app.picture.eyes;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Bitmap;
import org.ticscope.sim.debug.view.Subject;

/** A first-person picture, which knows how far away each pixel is and what it shows. It can be drawn into again. */
public final class Raster {
    static final int NOBODY = 0;

    private static final int KIND_SHIFT = 28;
    private static final List<Subject.Kind> KINDS = List.of(Subject.Kind.values());

    public final int width;
    public final int height;

    // These run column by column, as the picture is drawn.
    final int[] colours;
    final float[] depths;
    final int[] owners;

    /** For each column, the depth past which nothing can be seen. */
    final float[] reach;

    public Raster(int width, int height) {
        this.width = width;
        this.height = height;
        colours = new int[width * height];
        depths = new float[width * height];
        owners = new int[width * height];
        reach = new float[width];
    }

    /** The mobj, line or sector that a pixel shows. */
    public @Nullable Subject subjectAt(int x, int y) {
        int owner = x < 0 || y < 0 || x >= width || y >= height ? NOBODY : owners[x * height + y];
        return owner == NOBODY
                ? null
                : new Subject(KINDS.get((owner >>> KIND_SHIFT) - 1), owner & ((1 << KIND_SHIFT) - 1));
    }

    /** Writes the pixels row by row, as opaque 0xAARRGGBB. */
    public void copyTo(int[] rows) {
        // A few columns at a time, so that both arrays are read in order.
        for (int first = 0; first < width; first += 16) {
            int end = Math.min(width, first + 16);
            for (int y = 0; y < height; y++) {
                for (int x = first; x < end; x++) {
                    rows[y * width + x] = colours[x * height + y] | 0xff000000;
                }
            }
        }
    }

    public Bitmap toBitmap() {
        int[] rows = new int[colours.length];
        copyTo(rows);
        return new Bitmap(width, height, rows);
    }

    static int owner(Subject.Kind kind, int number) {
        return ((kind.ordinal() + 1) << KIND_SHIFT) | number;
    }

    static boolean isPlane(int owner) {
        return (owner >>> KIND_SHIFT) == Subject.Kind.SECTOR.ordinal() + 1;
    }

    /** The first row whose middle is at or below a height in the picture. */
    int row(double y) {
        return (int) Math.max(0, Math.min(height, Math.ceil(y - 0.5)));
    }

    int column(double x) {
        return (int) Math.max(0, Math.min(width, Math.ceil(x - 0.5)));
    }
}
