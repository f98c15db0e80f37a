package org.ticscope.sim.map;

import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.math.Fixed;

/**
 * Finds the sector at a point faster than descending from the root, with the same answer: each blockmap cell remembers a
 * tree of only the dividing lines that matter within it.
 */
final class SectorFinder {
    /** Doom's side test rounds two products, so it can only be wrong within this of a tie. */
    private static final long DOUBT = 2L * Fixed.ONE;

    private sealed interface Ground {}

    private record OneSector(int number) implements Ground {}

    private record Divided(Bsp.Node divider, Ground front, Ground back) implements Ground {}

    private final Bsp bsp;
    private final int originX;
    private final int originY;
    private final int columns;
    private final int rows;
    private final OneSector[] sectors;

    /** Filled on demand. Threads may race: they write equal records. */
    private final @Nullable Ground[] cells;

    SectorFinder(Bsp bsp, Blockmap blockmap, int sectorCount) {
        this.bsp = bsp;
        originX = blockmap.originX();
        originY = blockmap.originY();
        columns = cellsThatFit(originX, blockmap.width(), Bsp.Node::x);
        rows = cellsThatFit(originY, blockmap.height(), Bsp.Node::y);
        cells = new Ground[columns * rows];
        sectors = new OneSector[sectorCount];
        Arrays.setAll(sectors, OneSector::new);
    }

    /** On a map so large that distances wrap round, a cell's corners tell nothing of its inside, so no cell is used. */
    private int cellsThatFit(int origin, int count, ToIntFunction<Bsp.Node> coordinate) {
        long end = origin + (long) count * Blockmap.CELL_SIZE;
        LongSummaryStatistics span = LongStream.concat(
                        LongStream.of(origin, end), Arrays.stream(bsp.nodes()).mapToLong(coordinate::applyAsInt))
                .summaryStatistics();
        return Math.max(end, span.getMax() - span.getMin()) <= Integer.MAX_VALUE ? count : 0;
    }

    int sectorAt(int x, int y) {
        int column = (x - originX) >> Blockmap.CELL_SHIFT;
        int row = (y - originY) >> Blockmap.CELL_SHIFT;
        if (column < 0 || row < 0 || column >= columns || row >= rows) {
            return bsp.sectorAt(x, y);
        }
        Ground ground = cells[row * columns + column];
        if (ground == null) {
            ground = survey(bsp.root(), originX + column * Blockmap.CELL_SIZE, originY + row * Blockmap.CELL_SIZE);
            cells[row * columns + column] = ground;
        }
        while (ground instanceof Divided divided) {
            ground = divided.divider.hasBehind(x, y) ? divided.back : divided.front;
        }
        return ((OneSector) ground).number;
    }

    private Ground survey(int subtree, int left, int bottom) {
        if (subtree < 0) {
            return sectors[bsp.subsectors()[~subtree].sector()];
        }
        Bsp.Node node = bsp.nodes()[subtree];
        int right = left + Blockmap.CELL_SIZE - 1;
        int top = bottom + Blockmap.CELL_SIZE - 1;
        int sides =
                side(node, left, bottom) + side(node, right, bottom) + side(node, left, top) + side(node, right, top);
        if (Math.abs(sides) == 4) {
            return survey(sides > 0 ? node.back() : node.front(), left, bottom);
        }
        Ground front = survey(node.front(), left, bottom);
        Ground back = survey(node.back(), left, bottom);
        return front == back ? front : new Divided(node, front, back);
    }

    /** 1 for surely behind, -1 for surely in front, and 0 where rounding could decide. */
    private static int side(Bsp.Node node, int x, int y) {
        long east = x - (long) node.x();
        long north = y - (long) node.y();
        boolean exact = node.dx() == 0 || node.dy() == 0;
        if (!exact && Math.abs(north * Fixed.whole(node.dx()) - east * Fixed.whole(node.dy())) <= DOUBT) {
            return 0;
        }
        return node.hasBehind(x, y) ? 1 : -1;
    }
}
