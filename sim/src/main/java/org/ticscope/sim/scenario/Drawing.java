package org.ticscope.sim.scenario;

import java.util.Arrays;
import java.util.List;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.text.TextPlace;

/**
 * The map as it was drawn. Cells are numbered in reading order. Each is cut like a pie into eight slices, numbered
 * anticlockwise from east, so that lines can run along its sides, through its middle or from corner to corner.
 */
final class Drawing {
    static final int SLICES = 8;
    static final int MAX_EXTENT = 16_000;
    static final int OUTSIDE = -1;
    static final int MAX_CELLS_ACROSS = 256;
    private static final int[] EAST = {1, 1, 0, -1, -1, -1, 0, 1};
    private static final int[] NORTH = {0, 1, 1, 1, 0, -1, -1, -1};

    final TextPlace where;
    private final int width;
    private final int height;
    private final int cellSize;
    private final LegendSymbol[] symbols;
    private final LegendSymbol wall;

    Drawing(TextPlace where, List<Source.Row> typed, Legend legend, int cellSize) {
        List<Source.Row> rows =
                typed.stream().filter(row -> !row.text().isEmpty()).toList();
        int indent = rows.stream()
                .mapToInt(row -> row.text().length() - row.text().stripLeading().length())
                .min()
                .orElse(0);
        this.where = where;
        this.cellSize = cellSize;
        this.wall = legend.symbol('#', where);
        height = rows.size();
        width = rows.stream()
                .mapToInt(row -> row.text().length() - indent)
                .max()
                .orElse(0);
        int across = Math.max(width, height);
        if (across > MAX_CELLS_ACROSS || across * cellSize > MAX_EXTENT) {
            throw where.mistake(
                    "a map may be at most " + MAX_CELLS_ACROSS + " cells and " + MAX_EXTENT + " units across");
        }
        symbols = new LegendSymbol[width * height];
        Arrays.fill(symbols, wall);
        for (int row = 0; row < height; row++) {
            Source.Row line = rows.get(row);
            for (int i = indent; i < line.text().length(); i++) {
                symbols[row * width + i - indent] =
                        legend.symbol(line.text().charAt(i), line.where().atColumn(i + 1));
            }
        }
    }

    int cellCount() {
        return symbols.length;
    }

    /** Outside the drawing all is wall. */
    LegendSymbol symbol(int cell) {
        return cell == OUTSIDE ? wall : symbols[cell];
    }

    /** The next cell in a direction, given in eighths of a turn. */
    int neighbour(int cell, int direction) {
        return cell(cell % width + EAST[direction & 7], cell / width - NORTH[direction & 7]);
    }

    ScenePoint centre(int cell) {
        return new ScenePoint(
                cell % width * cellSize + cellSize / 2, (height - 1 - cell / width) * cellSize + cellSize / 2);
    }

    /** Where the cut in a direction meets the cell's outline. */
    ScenePoint rim(int cell, int direction) {
        return centre(cell).plus(new ScenePoint(EAST[direction & 7], NORTH[direction & 7]), cellSize / 2);
    }

    /** The direction of the cell's side that a slice lies against. */
    static int sideOf(int slice) {
        return (slice + 1) & 6;
    }

    /** The slice of the next cell that lies against this one, or {@link #OUTSIDE}. Slices are cell * 8 + 0 to 7. */
    int facing(int slice) {
        int side = sideOf(slice);
        int cell = neighbour(slice / SLICES, side);
        return cell == OUTSIDE ? OUTSIDE : cell * SLICES + ((2 * side + 3 - slice) & 7);
    }

    /** The slice so many places anticlockwise in the same cell. */
    static int turned(int slice, int places) {
        return (slice & ~7) + ((slice + places) & 7);
    }

    /** The slice that holds a point, or {@link #OUTSIDE}. */
    int sliceAt(ScenePoint point) {
        int cell = cell(Math.floorDiv(point.x(), cellSize), height - 1 - Math.floorDiv(point.y(), cellSize));
        if (cell == OUTSIDE) {
            return OUTSIDE;
        }
        ScenePoint centre = centre(cell);
        return cell * SLICES + (Angle.of(Fixed.of(point.x() - centre.x()), Fixed.of(point.y() - centre.y())) >>> 29);
    }

    private int cell(int column, int row) {
        return column < 0 || row < 0 || column >= width || row >= height ? OUTSIDE : row * width + column;
    }
}
