package org.ticscope.sim.scenario;

import static org.ticscope.sim.scenario.Drawing.SLICES;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives ground to every slice of the drawing, working it out from the neighbours where the symbol does not say. */
final class GroundFiller {
    private static final int EAST = 0;
    private static final int NORTH = 2;
    private static final int WEST = 4;
    private static final int SOUTH = 6;

    private final Drawing drawing;
    private final Ground usual;
    private final @Nullable Ground[] cells;
    private final @Nullable Ground[] slices;
    private final int[] fronts;

    GroundFiller(Drawing drawing, Legend legend) {
        this.drawing = drawing;
        this.usual = legend.usualGround();
        cells = new Ground[drawing.cellCount()];
        slices = new Ground[cells.length * SLICES];
        fronts = new int[cells.length];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = drawing.symbol(cell).shape == LegendSymbol.Shape.OPEN
                    ? legend.groundOf(drawing.symbol(cell))
                    : null;
        }
        spread(ground -> ground.kind == Ground.Kind.PLAIN);
        spread(ground -> ground.kind == Ground.Kind.LIFT || ground.kind == Ground.Kind.CRUSHER);
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = isBare(cell) ? usual : cells[cell];
        }
        for (int cell = 0; cell < cells.length; cell++) {
            cut(cell);
        }
    }

    /** Null in a wall. */
    @Nullable
    Ground ground(int slice) {
        return slice == Drawing.OUTSIDE ? null : slices[slice];
    }

    /** Whether a drawn line parts this slice from the one before it, clockwise. */
    boolean hasLineBefore(int slice) {
        int cell = slice / SLICES;
        return drawing.symbol(cell).shape == LegendSymbol.Shape.LINE && ((slice - fronts[cell]) & 3) == 2;
    }

    /** Whether the slice is in front of its cell's line. */
    boolean isInFront(int slice) {
        return ((slice - fronts[slice / SLICES] + 2) & 7) < 4;
    }

    private boolean isBare(int cell) {
        return drawing.symbol(cell).shape == LegendSymbol.Shape.OPEN && cells[cell] == null;
    }

    /** Ring by ring, bare cells take the ground that most of their neighbours have. */
    private void spread(Predicate<Ground> suitable) {
        Set<Integer> ring =
                IntStream.range(0, cells.length).filter(this::isBare).boxed().collect(Collectors.toSet());
        while (!ring.isEmpty()) {
            Map<Integer, Ground> found = new HashMap<>();
            ring.forEach(cell -> commonestAround(cell, suitable).ifPresent(ground -> found.put(cell, ground)));
            found.forEach((cell, ground) -> cells[cell] = ground);
            ring = found.keySet().stream()
                    .flatMap(cell -> Stream.of(WEST, EAST, NORTH, SOUTH).map(way -> drawing.neighbour(cell, way)))
                    .filter(this::isBare)
                    .collect(Collectors.toSet());
        }
    }

    private Optional<Ground> commonestAround(int cell, Predicate<Ground> suitable) {
        List<Ground> around = Stream.of(WEST, EAST, NORTH, SOUTH)
                .flatMap(way -> Stream.ofNullable(groundOfCell(drawing.neighbour(cell, way))))
                .filter(suitable)
                .toList();
        return around.stream().max(Comparator.comparingInt(ground -> Collections.frequency(around, ground)));
    }

    private @Nullable Ground groundOfCell(int cell) {
        return cell == Drawing.OUTSIDE ? null : cells[cell];
    }

    private void cut(int cell) {
        LegendSymbol symbol = drawing.symbol(cell);
        if (symbol.shape == LegendSymbol.Shape.LINE) {
            int front = symbol.front == null ? frontAcrossPassage(cell) : symbol.front;
            fronts[cell] = front;
            Ground ahead = plainBeyond(cell, front);
            Ground behind = plainBeyond(cell, front + 4);
            Ground either = ahead != null ? ahead : behind != null ? behind : usual;
            paveHalf(cell, front, ahead == null ? either : ahead);
            paveHalf(cell, front + 4, behind == null ? either : behind);
        } else if (symbol.isDiagonal()) {
            int corner = symbol.shape == LegendSymbol.Shape.RISING ? 3 : 1;
            paveHalf(cell, corner, besideCorner(cell, corner));
            paveHalf(cell, corner + 4, besideCorner(cell, corner + 4));
        } else {
            Arrays.fill(slices, cell * SLICES, (cell + 1) * SLICES, cells[cell]);
        }
    }

    private void paveHalf(int cell, int direction, @Nullable Ground ground) {
        for (int place = -2; place < 2; place++) {
            slices[Drawing.turned(cell * SLICES, direction + place)] = ground;
        }
    }

    private @Nullable Ground besideCorner(int cell, int corner) {
        Ground one = groundOfCell(drawing.neighbour(cell, corner - 1));
        Ground other = groundOfCell(drawing.neighbour(cell, corner + 1));
        return one == null || (other != null && one.kind != Ground.Kind.PLAIN) ? other : one;
    }

    private @Nullable Ground plainBeyond(int cell, int direction) {
        Ground ground = groundOfCell(endOfRun(cell, direction));
        return ground != null && ground.kind == Ground.Kind.PLAIN ? ground : null;
    }

    /** The first cell in a direction that holds no line. */
    private int endOfRun(int cell, int direction) {
        int end = cell;
        while (drawing.symbol(end).shape == LegendSymbol.Shape.LINE) {
            end = drawing.neighbour(end, direction);
        }
        return end;
    }

    /** A line runs from wall to wall if it can, and otherwise the way that its character repeats. */
    private int frontAcrossPassage(int cell) {
        return pull(cell, EAST) + pull(cell, WEST) > pull(cell, NORTH) + pull(cell, SOUTH) ? SOUTH : WEST;
    }

    private int pull(int cell, int direction) {
        boolean repeats = drawing.symbol(drawing.neighbour(cell, direction)).equals(drawing.symbol(cell));
        int end = endOfRun(cell, direction);
        boolean walled = drawing.symbol(end).shape == LegendSymbol.Shape.WALL;
        boolean touches = end == drawing.neighbour(cell, direction);
        return (walled && (repeats || touches) ? 3 : 0) + (repeats ? 1 : 0);
    }
}
