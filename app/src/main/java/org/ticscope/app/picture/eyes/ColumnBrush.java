package org.ticscope.app.picture.eyes;

import java.util.Arrays;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.sim.math.Fixed;

/** Paints runs of one column of the picture with a wall, a floor or the sky. Each run is from a row up to another. */
final class ColumnBrush {
    private static final int SKY_COLUMNS_A_TURN = 1024;
    private static final int SKY_HORIZON = 100;
    private static final double SKY_ROWS_A_SLOPE = 160;
    private static final int FLAT_MASK = 63;

    private final Raster raster;
    private final Lens lens;

    /** For each row, 1 over its distance from the horizon. */
    private final float[] flatness;

    private int start;
    private float rayX;
    private float rayY;

    ColumnBrush(Raster raster, Lens lens) {
        this.raster = raster;
        this.lens = lens;
        flatness = new float[raster.height];
        for (int row = 0; row < flatness.length; row++) {
            flatness[row] = (float) (1 / Math.max(0.25, Math.abs(row + 0.5 - lens.horizon())));
        }
    }

    void moveTo(int column, double stepX, double stepY) {
        start = column * raster.height;
        rayX = (float) stepX;
        rayY = (float) stepY;
    }

    /** A wall, whose texture has its top edge at a height and repeats from there. */
    void wall(int from, int to, Texture texture, Facing at, double top) {
        double step = at.depth() / lens.upright();
        int[] texels = texture.texels((float) step);
        int column = texture.columnAt(at.along());
        int period = Fixed.of(texture.height);
        int place = Math.floorMod((long) (below(top, from, step) * Fixed.ONE), period);
        int stride = (int) ((long) (step * Fixed.ONE) % period);
        int[] colours = raster.colours;
        int brightness = at.brightness();
        for (int i = start + from; i < start + to; i++) {
            colours[i] = Tones.dim(texels[column + (place >> Fixed.BITS)], brightness);
            place += stride;
            place -= place >= period ? period : 0;
        }
        claim(from, to, (float) at.depth(), at.owner());
    }

    /** A texture with holes, drawn once and in front of whatever is farther. */
    void screen(int from, int to, Texture texture, Facing at, double top) {
        double step = at.depth() / lens.upright();
        int[] texels = texture.texels(0);
        int column = texture.columnAt(at.along());
        for (int row = from; row < to; row++) {
            double down = below(top, row, step);
            int texel = down < 0 || down >= texture.height ? 0 : texels[column + (int) down];
            if (texel != 0 && raster.depths[start + row] > at.depth()) {
                raster.colours[start + row] = Tones.dim(texel, at.brightness());
                raster.depths[start + row] = (float) at.depth();
                raster.owners[start + row] = at.owner();
            }
        }
    }

    /** A floor or ceiling. Flats lie on the map's own grid, with north at their top. */
    void plane(int from, int to, Texture flat, double height, int baseLight, int owner) {
        float scale = (float) (Math.max(0.01, Math.abs(height - lens.z())) * lens.upright());
        // Whole tiles are added to keep the sums positive, so that a cast rounds them down.
        float east = (float) (lens.x() % 64 + 65_536);
        float south = (float) (-lens.y() % 64 + 65_536);
        for (int row = from; row < to; row++) {
            float depth = scale * flatness[row];
            int u = (int) (east + rayX * depth) & FLAT_MASK;
            int v = (int) (south - rayY * depth) & FLAT_MASK;
            int texel = flat.texels(depth * flatness[row] * 0.7f)[u * flat.height + v];
            raster.colours[start + row] = Tones.dim(texel, Lighting.at(baseLight, 1 / depth));
            raster.depths[start + row] = depth;
            raster.owners[start + row] = owner;
        }
    }

    /** The sky turns with the viewer and never comes nearer. Past its edges it is mirrored, where Doom would repeat it. */
    void sky(int from, int to, Texture sky) {
        int[] texels = sky.texels(0);
        int column = sky.columnAt(Math.atan2(rayY, rayX) / (2 * Math.PI) * SKY_COLUMNS_A_TURN);
        double step = SKY_ROWS_A_SLOPE / lens.upright();
        for (int row = from; row < to; row++) {
            int down = (int) Math.abs(SKY_HORIZON + (row + 0.5 - lens.horizon()) * step) % (2 * sky.height);
            raster.colours[start + row] = texels[column + Math.min(down, 2 * sky.height - 1 - down)];
        }
        claim(from, to, Float.MAX_VALUE, Raster.NOBODY);
    }

    /** What is seen from outside the map, looking away from it. */
    void nothing(int from, int to) {
        Arrays.fill(raster.colours, start + from, start + Math.max(from, to), Tones.of(Ink.VOID));
        claim(from, to, Float.MAX_VALUE, Raster.NOBODY);
    }

    private double below(double top, int row, double step) {
        return top - lens.z() + (row + 0.5 - lens.horizon()) * step;
    }

    private void claim(int from, int to, float depth, int owner) {
        if (from < to) {
            Arrays.fill(raster.depths, start + from, start + to, depth);
            Arrays.fill(raster.owners, start + from, start + to, owner);
        }
    }

    /** Where a ray meets a line: how far off, how far along its texture, how bright it is there, and whose pixels they are. */
    record Facing(double depth, double along, int brightness, int owner) {}
}
