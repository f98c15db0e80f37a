package org.ticscope.sim.extension.path;

import java.util.ArrayList;
import java.util.List;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.Mobj;

/** The ground that a square box covers as it slides in a straight line. */
record Sweep(Spot from, Spot to, int radius) {
    /** Dropping this many bits keeps the cross products of any map's lengths inside a long. */
    private static final int COARSE = 8;

    long left() {
        return (long) Math.min(from.x(), to.x()) - radius;
    }

    long right() {
        return (long) Math.max(from.x(), to.x()) + radius;
    }

    long bottom() {
        return (long) Math.min(from.y(), to.y()) - radius;
    }

    long top() {
        return (long) Math.max(from.y(), to.y()) + radius;
    }

    /** Two convex shapes overlap unless an edge of one separates them: here the axes, the line and the slide. */
    boolean touches(Line line) {
        return overlapsBox(line.left, line.bottom, line.right, line.top)
                && overlapsAcross(
                        (long) line.x2 - line.x1, (long) line.y2 - line.y1, line.x1, line.y1, line.x2, line.y2)
                && overlapsAcross(
                        (long) to.x() - from.x(), (long) to.y() - from.y(), line.x1, line.y1, line.x2, line.y2);
    }

    boolean touches(Mobj mobj) {
        var widened = new Sweep(from, to, radius + mobj.radius);
        return widened.overlapsBox(mobj.x, mobj.y, mobj.x, mobj.y)
                && widened.overlapsAcross(
                        (long) to.x() - from.x(), (long) to.y() - from.y(), mobj.x, mobj.y, mobj.x, mobj.y);
    }

    private boolean overlapsBox(int left, int bottom, int right, int top) {
        return right() > left && left() < right && top() > bottom && bottom() < top;
    }

    /** Whether the sweep and a segment overlap when both are measured at right angles to a direction. */
    private boolean overlapsAcross(long dx, long dy, int x1, int y1, int x2, int y2) {
        long east = dx >> COARSE;
        long north = dy >> COARSE;
        long reach = (Math.abs(east) + Math.abs(north)) * (radius >> COARSE);
        long start = across(east, north, from.x(), from.y());
        long end = across(east, north, to.x(), to.y());
        long first = across(east, north, x1, y1);
        long second = across(east, north, x2, y2);
        return Math.max(start, end) + reach >= Math.min(first, second)
                && Math.min(start, end) - reach <= Math.max(first, second);
    }

    private static long across(long east, long north, int x, int y) {
        return east * (y >> COARSE) - north * (x >> COARSE);
    }

    /** The blockmap cells under the sweep, widened by a margin. */
    int[] cells(Blockmap blockmap, int margin) {
        int west = (int) Math.max(0, (left() - margin - blockmap.originX()) >> Blockmap.CELL_SHIFT);
        int east = (int) Math.min(blockmap.width() - 1, (right() + margin - blockmap.originX()) >> Blockmap.CELL_SHIFT);
        int south = (int) Math.max(0, (bottom() - margin - blockmap.originY()) >> Blockmap.CELL_SHIFT);
        int north = (int) Math.min(blockmap.height() - 1, (top() + margin - blockmap.originY()) >> Blockmap.CELL_SHIFT);
        int columns = Math.max(0, east - west + 1);
        int[] cells = new int[columns * Math.max(0, north - south + 1)];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (south + i / columns) * blockmap.width() + west + i % columns;
        }
        return cells;
    }

    List<Line> touchedAmong(List<Line> lines) {
        List<Line> touched = new ArrayList<>();
        for (Line line : lines) {
            if (touches(line)) {
                touched.add(line);
            }
        }
        return touched.isEmpty() ? List.of() : touched;
    }

    List<Line> linesTouched(LevelMap map) {
        List<Line> touched = new ArrayList<>();
        for (int cell : cells(map.blockmap, 0)) {
            for (int number : map.blockmap.cells()[cell]) {
                if (touches(map.lines[number]) && !touched.contains(map.lines[number])) {
                    touched.add(map.lines[number]);
                }
            }
        }
        return touched;
    }
}
