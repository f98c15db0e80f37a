package org.ticscope.sim.map;

import org.ticscope.sim.math.Fixed;

/** A rectangle of blockmap cells, with both ends included. */
public record CellBox(int left, int bottom, int right, int top) {
    private static final int MARGIN = Fixed.of(32);

    /** A sector's blockbox, from P_GroupLines. */
    static CellBox around(Line[] lines, Blockmap blockmap) {
        var across = new Extent();
        var up = new Extent();
        for (Line line : lines) {
            across.add(line.x1);
            across.add(line.x2);
            up.add(line.y1);
            up.add(line.y2);
        }
        return new CellBox(
                Math.max(0, (across.low - blockmap.originX() - MARGIN) >> Blockmap.CELL_SHIFT),
                Math.max(0, (up.low - blockmap.originY() - MARGIN) >> Blockmap.CELL_SHIFT),
                Math.min(blockmap.width() - 1, (across.high - blockmap.originX() + MARGIN) >> Blockmap.CELL_SHIFT),
                Math.min(blockmap.height() - 1, (up.high - blockmap.originY() + MARGIN) >> Blockmap.CELL_SHIFT));
    }

    /** M_AddToBox on one axis. A value that lowers the low end is not tried against the high end. */
    private static final class Extent {
        int low = Integer.MAX_VALUE;
        int high = Integer.MIN_VALUE;

        void add(int value) {
            if (value < low) {
                low = value;
            } else if (value > high) {
                high = value;
            }
        }
    }
}
