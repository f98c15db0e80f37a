package org.ticscope.sim.map;

import org.ticscope.sim.math.Fixed;

/**
 * The grid of 128-unit cells by which Doom finds nearby lines.
 *
 * @param originX the west edge, in fixed point
 * @param cells the line numbers of each cell, row by row from the south, as the lump lists them: the leading 0 included
 */
public record Blockmap(int originX, int originY, int width, int height, int[][] cells) {
    /** Turns a fixed-point distance into a count of cells. */
    public static final int CELL_SHIFT = Fixed.BITS + 7;

    public static final int CELL_SIZE = 1 << CELL_SHIFT;
}
