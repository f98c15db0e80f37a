package org.ticscope.sim.map;

import org.ticscope.sim.math.Fixed;

/**
 * Finds the sector at a point faster than descending from the root, with the same answer: each small square of the map
 * remembers the deepest node that holds all of it.
 */
final class SectorFinder {
    private static final int SQUARE_SHIFT = Fixed.BITS + 5;
    private static final int SQUARES_PER_CELL = Blockmap.CELL_SIZE >> SQUARE_SHIFT;
    private static final int UNKNOWN = Integer.MIN_VALUE;

    /** Doom's side test rounds two products, so it can only be wrong within this of a tie. */
    private static final long DOUBT = 2L * Fixed.ONE;

    private final Bsp bsp;
    private final int originX;
    private final int originY;
    private final int columns;
    private final int rows;

    /** Filled on demand, and offset by UNKNOWN so that it starts blank. Threads may race: they write the same number. */
    private final int[] subtrees;

    SectorFinder(Bsp bsp, Blockmap blockmap) {
        this.bsp = bsp;
        originX = blockmap.originX();
        originY = blockmap.originY();
        columns = Math.min(blockmap.width(), 256) * SQUARES_PER_CELL;
        rows = Math.min(blockmap.height(), 256) * SQUARES_PER_CELL;
        subtrees = new int[columns * rows];
    }

    int sectorAt(int x, int y) {
        int column = (x - originX) >> SQUARE_SHIFT;
        int row = (y - originY) >> SQUARE_SHIFT;
        if (column < 0 || row < 0 || column >= columns || row >= rows) {
            return bsp.sectorAt(x, y);
        }
        int subtree = subtrees[row * columns + column] ^ UNKNOWN;
        if (subtree == UNKNOWN) {
            subtree = subtreeHolding(originX + ((long) column << SQUARE_SHIFT), originY + ((long) row << SQUARE_SHIFT));
            subtrees[row * columns + column] = subtree ^ UNKNOWN;
        }
        return bsp.sectorBelow(subtree, x, y);
    }

    private int subtreeHolding(long left, long bottom) {
        int last = (1 << SQUARE_SHIFT) - 1;
        int child = bsp.root();
        while (child >= 0) {
            Bsp.Node node = bsp.nodes()[child];
            int sides = side(node, left, bottom)
                    + side(node, left + last, bottom)
                    + side(node, left, bottom + last)
                    + side(node, left + last, bottom + last);
            if (Math.abs(sides) < 4) {
                break;
            }
            child = sides > 0 ? node.back() : node.front();
        }
        return child;
    }

    /** 1 for surely behind, -1 for surely in front, and 0 where rounding or overflow could decide. */
    private static int side(Bsp.Node node, long x, long y) {
        long east = x - node.x();
        long north = y - node.y();
        if (x != (int) x || y != (int) y || east != (int) east || north != (int) north) {
            return 0;
        }
        boolean exact = node.dx() == 0 || node.dy() == 0;
        if (!exact && Math.abs(north * Fixed.whole(node.dx()) - east * Fixed.whole(node.dy())) <= DOUBT) {
            return 0;
        }
        return node.hasBehind((int) x, (int) y) ? 1 : -1;
    }
}
