package org.ticscope.sim.map.build;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;

/** Lists each line in every cell of the blockmap that it touches. */
public final class BlockmapBuilder {
    /** As in the usual tools, the grid starts a little outside the map, so few walls lie along a cell's edge. */
    private static final int MARGIN = 8;

    private static final int CELL = Fixed.whole(Blockmap.CELL_SIZE);
    private static final int MAX_ENTRIES = 20_000_000;

    private final int west;
    private final int south;
    private final int width;
    private final int height;

    private BlockmapBuilder(Line[] lines) {
        west = Math.max(
                Short.MIN_VALUE,
                Arrays.stream(lines)
                                .mapToInt(line -> Fixed.whole(line.left))
                                .min()
                                .orElse(0)
                        - MARGIN);
        south = Math.max(
                Short.MIN_VALUE,
                Arrays.stream(lines)
                                .mapToInt(line -> Fixed.whole(line.bottom))
                                .min()
                                .orElse(0)
                        - MARGIN);
        width = (Arrays.stream(lines)
                                        .mapToInt(line -> Fixed.whole(line.right))
                                        .max()
                                        .orElse(0)
                                - west)
                        / CELL
                + 1;
        height = (Arrays.stream(lines)
                                        .mapToInt(line -> Fixed.whole(line.top))
                                        .max()
                                        .orElse(0)
                                - south)
                        / CELL
                + 1;
    }

    /** Every cell's list begins with 0, as it does in a lump. */
    public static Blockmap build(Line[] lines) {
        return new BlockmapBuilder(lines).fill(lines);
    }

    private Blockmap fill(Line[] lines) {
        int[] counts = new int[width * height];
        int entries = 0;
        for (Line line : lines) {
            entries += forEachCell(line, cell -> counts[cell]++);
            if (entries > MAX_ENTRIES) {
                throw new BadInputException("the map has too many long lines to build a blockmap for");
            }
        }
        int[][] cells = new int[counts.length][];
        Arrays.setAll(cells, cell -> new int[counts[cell] + 1]);
        Arrays.fill(counts, 1);
        for (Line line : lines) {
            forEachCell(line, cell -> cells[cell][counts[cell]++] = line.number);
        }
        return new Blockmap(Fixed.of(west), Fixed.of(south), width, height, cells);
    }

    /** Visits the cells column by column, and says how many there were. */
    private int forEachCell(Line line, IntConsumer visitor) {
        double x1 = Fixed.toDouble(line.x1) - west;
        double y1 = Fixed.toDouble(line.y1) - south;
        double x2 = Fixed.toDouble(line.x2) - west;
        double y2 = Fixed.toDouble(line.y2) - south;
        double left = Math.min(x1, x2);
        double right = Math.max(x1, x2);
        int visited = 0;
        for (int column = (int) left / CELL; column <= (int) right / CELL; column++) {
            double entry =
                    left == right ? y1 : y1 + (Math.max(left, (double) column * CELL) - x1) * (y2 - y1) / (x2 - x1);
            double exit =
                    left == right ? y2 : y1 + (Math.min(right, (column + 1.0) * CELL) - x1) * (y2 - y1) / (x2 - x1);
            int lastRow = Math.min(height - 1, (int) Math.max(entry, exit) / CELL);
            for (int row = (int) Math.min(entry, exit) / CELL; row <= lastRow; row++) {
                visitor.accept(row * width + column);
                visited++;
            }
        }
        return visited;
    }
}
