package org.ticscope.sim.play;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.math.Fixed;

/**
 * The blockmap as the engine believes it to be, with the mobjs linked in each cell. The origin and size start as the
 * map's, and an intercepts overflow can overwrite them.
 */
public final class BlockGrid {
    /** No mobj is taken to be wider than this (MAXRADIUS), although some are. */
    public static final int MAX_RADIUS = Fixed.of(32);

    private static final int[] NO_LINES = {};

    public int originX;
    public int originY;
    public int width;
    public int height;

    private final int[][] lines;
    private final @Nullable Mobj[] firstMobj;

    BlockGrid(Blockmap blockmap) {
        originX = blockmap.originX();
        originY = blockmap.originY();
        width = blockmap.width();
        height = blockmap.height();
        lines = blockmap.cells();
        firstMobj = new Mobj[lines.length];
    }

    BlockGrid(BlockGrid original, Twins twins) {
        originX = original.originX;
        originY = original.originY;
        width = original.width;
        height = original.height;
        lines = original.lines;
        firstMobj = new Mobj[lines.length];
        for (int cell = 0; cell < firstMobj.length; cell++) {
            // Most cells are empty, and storing even a null costs the collector's bookkeeping.
            Mobj first = original.firstMobj[cell];
            if (first != null) {
                firstMobj[cell] = twins.of(first);
            }
        }
    }

    public int column(int x) {
        return (x - originX) >> Blockmap.CELL_SHIFT;
    }

    public int row(int y) {
        return (y - originY) >> Blockmap.CELL_SHIFT;
    }

    /** The index of a cell, or -1 outside the grid. */
    public int cell(int column, int row) {
        if (column < 0 || row < 0 || column >= width || row >= height) {
            return -1;
        }
        int cell = row * width + column;
        return cell < lines.length ? cell : -1;
    }

    /** The numbers of the lines listed in a cell. */
    public int[] linesIn(int cell) {
        return cell < 0 ? NO_LINES : lines[cell];
    }

    /** The latest arrival in a cell; the others follow by {@link Mobj#nextInCell}. */
    public @Nullable Mobj firstIn(int cell) {
        return cell < 0 ? null : firstMobj[cell];
    }

    /** Half of P_SetThingPosition: a mobj is linked in the one cell that holds its centre. */
    void link(Mobj mobj) {
        int cell = cell(column(mobj.x), row(mobj.y));
        Mobj first = firstIn(cell);
        mobj.previousInCell = null;
        mobj.nextInCell = first;
        if (first != null) {
            first.previousInCell = mobj;
        }
        if (cell >= 0) {
            firstMobj[cell] = mobj;
        }
    }

    /** P_UnsetThingPosition. The mobj keeps its own links, so a search that is standing on it carries on. */
    void unlink(Mobj mobj) {
        if (mobj.nextInCell != null) {
            mobj.nextInCell.previousInCell = mobj.previousInCell;
        }
        if (mobj.previousInCell != null) {
            mobj.previousInCell.nextInCell = mobj.nextInCell;
            return;
        }
        int cell = cell(column(mobj.x), row(mobj.y));
        if (cell >= 0) {
            firstMobj[cell] = mobj.nextInCell;
        }
    }
}
