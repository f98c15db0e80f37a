package org.ticscope.sim.debug.ghost.audit;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;

/**
 * The pieces into which a map falls for one build of body, without teleporters: it can walk anywhere in one, and never to
 * another. They are flooded on a fine grid, on which the body is made thinner by one cell, so that no real way is lost.
 */
final class Regions {
    /** A place in map units. */
    record Point(double x, double y) {}

    private static final char UNSEEN = 0;
    private static final char BLOCKED = 1;
    private static final int FINEST = 8;
    private static final int MOST_FINE_CELLS = 3_000_000;
    /** How far one shove can take a body that starts in a wall, in cells. */
    private static final int LONGEST_ESCAPE = 4;

    final int cell;
    private final int left;
    private final int bottom;
    private final int columns;
    private final int rows;
    private final char[] labels;
    private char lastLabel = BLOCKED;

    Regions(Machinery machinery, Build build) {
        IntSummaryStatistics xs = Arrays.stream(machinery.map.lines)
                .flatMapToInt(line -> IntStream.of(line.left, line.right))
                .map(Fixed::whole)
                .summaryStatistics();
        IntSummaryStatistics ys = Arrays.stream(machinery.map.lines)
                .flatMapToInt(line -> IntStream.of(line.bottom, line.top))
                .map(Fixed::whole)
                .summaryStatistics();
        left = xs.getMin();
        bottom = ys.getMin();
        cell = (long) (xs.getMax() - left) * (ys.getMax() - bottom) / (FINEST * FINEST) > MOST_FINE_CELLS
                ? 2 * FINEST
                : FINEST;
        columns = (xs.getMax() - left) / cell + 2;
        rows = (ys.getMax() - bottom) / cell + 2;
        labels = new char[columns * rows];
        // Less than half a cell would let the flood slip between two cells that a wall parts.
        double half = Math.max(Fixed.toDouble(build.radius()) - cell, cell / 2 + 1);
        Arrays.stream(machinery.map.lines)
                .filter(line -> !machinery.admits(line, build))
                .forEach(line -> block(line, half));
    }

    /** Marks the cells at which a square would touch a line, a row at a time. */
    private void block(Line line, double half) {
        double x1 = Fixed.toDouble(line.x1) - left;
        double y1 = Fixed.toDouble(line.y1) - bottom;
        double dx = Fixed.toDouble(line.x2) - left - x1;
        double dy = Fixed.toDouble(line.y2) - bottom - y1;
        int lastRow = Math.min(rows - 1, below(Math.max(y1, y1 + dy) + half));
        for (int row = Math.max(0, above(Math.min(y1, y1 + dy) - half)); row <= lastRow; row++) {
            double one = x1 + dx * (dy == 0 ? 0 : Math.max(0, Math.min(1, (row * cell - half - y1) / dy)));
            double other = x1 + dx * (dy == 0 ? 1 : Math.max(0, Math.min(1, (row * cell + half - y1) / dy)));
            int first = Math.max(0, above(Math.min(one, other) - half));
            int last = Math.min(columns - 1, below(Math.max(one, other) + half));
            Arrays.fill(labels, row * columns + first, row * columns + Math.max(first, last + 1), BLOCKED);
        }
    }

    private int above(double length) {
        return (int) Math.floor(length / cell) + 1;
    }

    private int below(double length) {
        return (int) Math.ceil(length / cell) - 1;
    }

    /** The region at a place, or those nearest if it is against a wall. None if it is deep in one. */
    BitSet at(int x, int y) {
        var found = new BitSet();
        for (int ring = 0; ring <= LONGEST_ESCAPE && found.isEmpty(); ring++) {
            for (int north = -ring; north <= ring; north++) {
                for (int east = -ring; east <= ring; east++) {
                    add(found, Fixed.toDouble(x) + east * cell, Fixed.toDouble(y) + north * cell);
                }
            }
        }
        return found;
    }

    /** The region at a place, if it is in one. */
    BitSet under(int x, int y) {
        var found = new BitSet();
        add(found, Fixed.toDouble(x), Fixed.toDouble(y));
        return found;
    }

    /** The regions in which a centre can be on a line, or so many units from it. */
    BitSet along(Line line, double aside) {
        var found = new BitSet();
        double dx = Fixed.toDouble(line.x2) - Fixed.toDouble(line.x1);
        double dy = Fixed.toDouble(line.y2) - Fixed.toDouble(line.y1);
        double length = Math.max(1, Math.hypot(dx, dy));
        for (double gone = 0; gone <= length; gone += cell / 2.0) {
            for (int side = aside == 0 ? 1 : -1; side <= 1; side++) {
                add(
                        found,
                        Fixed.toDouble(line.x1) + (gone * dx + side * aside * dy) / length,
                        Fixed.toDouble(line.y1) + (gone * dy - side * aside * dx) / length);
            }
        }
        return found;
    }

    /** Whether a place is in one of some regions. */
    boolean isIn(BitSet regions, double x, double y) {
        int index = indexOf(x, y);
        return index >= 0 && regions.get(labels[index]);
    }

    /** The middle of every cell of some regions. */
    Stream<Point> pointsIn(BitSet regions) {
        return IntStream.range(0, labels.length)
                .filter(index -> regions.get(labels[index]))
                .mapToObj(this::pointOf);
    }

    private Point pointOf(int index) {
        int row = index / columns;
        return new Point(left + index % columns * cell, bottom + row * cell);
    }

    private int indexOf(double x, double y) {
        long column = Math.round((x - left) / cell);
        long row = Math.round((y - bottom) / cell);
        return column < 0 || column >= columns || row < 0 || row >= rows ? -1 : (int) (row * columns + column);
    }

    private void add(BitSet found, double x, double y) {
        int index = indexOf(x, y);
        if (index >= 0 && labels[index] == UNSEEN) {
            flood(index);
        }
        if (index >= 0 && labels[index] != BLOCKED) {
            found.set(labels[index]);
        }
    }

    /** Regions past the last label count as one, which errs toward the open. */
    private void flood(int seed) {
        lastLabel = (char) Math.min(Character.MAX_VALUE, lastLabel + 1);
        Deque<Integer> seeds = new ArrayDeque<>(List.of(seed));
        while (!seeds.isEmpty()) {
            int first = seeds.pop();
            int rowStart = first - first % columns;
            while (labels[first] == UNSEEN && first > rowStart && labels[first - 1] == UNSEEN) {
                first--;
            }
            for (int at = first; at < rowStart + columns && labels[at] == UNSEEN; at++) {
                labels[at] = lastLabel;
                sow(seeds, at - columns, at == first);
                sow(seeds, at + columns, at == first);
            }
        }
    }

    /** One seed is enough for each run of free cells. */
    private void sow(Deque<Integer> seeds, int index, boolean startsRun) {
        if (index >= 0
                && index < labels.length
                && labels[index] == UNSEEN
                && (startsRun || labels[index - 1] != UNSEEN)) {
            seeds.push(index);
        }
    }
}
