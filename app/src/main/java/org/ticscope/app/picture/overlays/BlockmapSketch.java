package org.ticscope.app.picture.overlays;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.overlays.common.Caption;
import org.ticscope.app.picture.overlays.common.Cells;
import org.ticscope.app.picture.overlays.common.Focus;
import org.ticscope.sim.debug.senses.Cell;
import org.ticscope.sim.debug.senses.CellSearch;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.BlockGrid;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.text.English;

/** Draws the grid as the engine believes it to be, which after an overflow is not as the map has it. */
record BlockmapSketch(
        World world, @Nullable Mobj shown, @Nullable CellSearch search, Caption caption, boolean brief)
        implements Sketch {
    private static final double LEAST_CELL_PIXELS = 7;
    private static final double NUMBERS_FROM_PIXELS = 24;
    private static final double WORDS_FROM_PIXELS = 110;
    private static final double ALL_NUMBERS_FROM_PIXELS = 56;
    private static final int MOST_CELLS = 1500;
    private static final int MOST_LINES = 150;
    private static final int MOST_SHADED = 40_000;
    private static final int MOST_GHOSTS = 4;

    /** A cell is a shade stronger for each of these loads that it reaches. */
    private static final int[] LOADS = {1, 4, 8, 16};

    private static final double[] SHADES = {0, 0.06, 0.18, 0.36, 0.58};

    @Override
    public void drawUnder(MapPainter map) {
        BlockGrid grid = world.level.grid;
        Box view = map.viewport().bounds();
        double pixels = Cells.SIZE * map.viewport().scale();
        int left = Math.max(0, cellAt(view.left(), grid.originX));
        int right = Math.min(grid.width, cellAt(view.right(), grid.originX) + 1);
        int bottom = Math.max(0, cellAt(view.bottom(), grid.originY));
        int top = Math.min(grid.height, cellAt(view.top(), grid.originY) + 1);
        if (left < right && bottom < top) {
            Box low = Cells.box(grid, left, bottom);
            Box high = Cells.box(grid, right, top);
            Colour colour = map.colour(Ink.BLOCKMAP, pixels < NUMBERS_FROM_PIXELS ? 0.26 : 0.42);
            if (!brief && (right - left) * (top - bottom) <= MOST_SHADED) {
                for (int row = bottom; row < top; row++) {
                    shadeRow(map, row, left, right);
                }
            }
            int stride = (int) Math.ceil(LEAST_CELL_PIXELS / pixels);
            for (int column = left; column <= right; column += stride) {
                double x = Cells.box(grid, column, 0).left();
                Cells.rule(map, x, low.bottom(), x, high.bottom(), colour);
            }
            for (int row = bottom; row <= top; row += stride) {
                double y = Cells.box(grid, 0, row).bottom();
                Cells.rule(map, low.left(), y, high.left(), y, colour);
            }
            boolean readable = !brief && pixels >= NUMBERS_FROM_PIXELS && (right - left) * (top - bottom) <= MOST_CELLS;
            for (int column = left; readable && column < right; column++) {
                for (int row = bottom; row < top; row++) {
                    drawContents(map, column, row, pixels >= WORDS_FROM_PIXELS * map.textScale());
                }
            }
        }
        if (search != null) {
            drawSearch(map, search);
        }
    }

    @Override
    public void drawOnTop(MapPainter map) {
        caption.draw(map);
    }

    @Override
    public void draw(MapPainter map) {
        BlockGrid grid = world.level.grid;
        Blockmap real = world.level.map.blockmap;
        if (grid.width != real.width()
                || grid.height != real.height()
                || grid.originX != real.originX()
                || grid.originY != real.originY()) {
            double left = Fixed.toDouble(real.originX());
            double bottom = Fixed.toDouble(real.originY());
            map.box(
                    new Box(left, bottom, left + real.width() * Cells.SIZE, bottom + real.height() * Cells.SIZE),
                    map.dashed(Ink.WARNING, 1.5));
            map.label(
                    "Overwritten: the engine believes the grid is %d × %d cells from (%d, %d); the map's is %d × %d"
                            .formatted(
                                    grid.width,
                                    grid.height,
                                    Fixed.whole(grid.originX),
                                    Fixed.whole(grid.originY),
                                    real.width(),
                                    real.height()),
                    map.viewport().x(),
                    map.viewport().mapY(map.viewport().height() * 0.8),
                    Ink.WARNING);
        }
        if (shown != null && isLinked(shown)) {
            map.box(
                    Cells.box(grid, grid.column(shown.x), grid.row(shown.y))
                            .grown(2.5 / map.viewport().scale()),
                    map.pen(Ink.SELECTION, 2));
        }
        if (shown != null && shown.isGhost()) {
            new GhostBox(world, shown).draw(map);
        } else if (!brief) {
            Focus.inView(map, world, MOST_GHOSTS, Mobj::isGhost).forEach(ghost -> new GhostBox(world, ghost).draw(map));
        }
    }

    @Override
    public String explain(double x, double y, double reach, @Nullable Subject subject) {
        BlockGrid grid = world.level.grid;
        Mobj mobj = Focus.under(world, subject);
        if (mobj != null) {
            return isLinked(mobj)
                    ? "It is linked only in cell (%d, %d), which holds its centre, however far its box reaches."
                            .formatted(grid.column(mobj.x), grid.row(mobj.y))
                    : "It is in no cell of the blockmap, so nothing finds it there.";
        }
        int column = cellAt(x, grid.originX);
        int row = cellAt(y, grid.originY);
        int cell = grid.cell(column, row);
        if (cell < 0) {
            return "Outside the blockmap: a search here finds no lines and no things.";
        }
        List<String> lines = Arrays.stream(grid.linesIn(cell))
                .distinct()
                .mapToObj(String::valueOf)
                .toList();
        List<String> things = thingsIn(cell).stream()
                .map(thing -> Subject.nameOf(thing, world))
                .toList();
        return "Cell (%d, %d). Lines: %s. Things, latest arrival first: %s."
                .formatted(column, row, listed(lines), listed(things));
    }

    /** A cell's load is what a search of it has to test: its lines and its things. Like neighbours are filled as one. */
    private void shadeRow(MapPainter map, int row, int left, int right) {
        BlockGrid grid = world.level.grid;
        int start = left;
        int shade = 0;
        for (int column = left; column <= right; column++) {
            int next = column == right ? 0 : shadeOf(grid.cell(column, row));
            if (next != shade) {
                if (shade > 0) {
                    map.fillBox(
                            Cells.box(grid, start, row).with(Cells.box(grid, column - 1, row)),
                            map.colour(Ink.BLOCKMAP, SHADES[shade]));
                }
                start = column;
                shade = next;
            }
        }
    }

    private int shadeOf(int cell) {
        int load = world.level.grid.linesIn(cell).length - 1 + thingsIn(cell).size();
        int shade = 0;
        while (shade < LOADS.length && load >= LOADS[shade]) {
            shade++;
        }
        return shade;
    }

    private void drawSearch(MapPainter map, CellSearch latest) {
        BlockGrid grid = world.level.grid;
        Cells.shade(map, grid, latest.cells(), Ink.TRACE, 0.1);
        if (!brief) {
            latest.cells().stream()
                    .filter(Cell::inGrid)
                    .forEach(cell -> map.box(Cells.box(grid, cell.column(), cell.row()), map.pen(Ink.TRACE, 1.6)));
        }
        Pen pen = map.pen(Ink.TEXT, 3);
        // Every cell's list starts with line 0, wherever that line lies.
        latest.forLines().stream()
                .filter(Cell::inGrid)
                .flatMapToInt(cell -> Arrays.stream(grid.linesIn(grid.cell(cell.column(), cell.row())))
                        .skip(1))
                .distinct()
                .limit(brief ? 0 : MOST_LINES)
                .forEach(line -> map.line(world.level.map.lines[line], pen));
        var start = latest.call().start();
        if (latest.call().is(Routine.CHECK_POSITION)) {
            Box box = Box.around(start.units("x"), start.units("y"), start.units("radius"));
            map.box(box.grown(Fixed.toDouble(BlockGrid.MAX_RADIUS)), map.dashed(Ink.TRACE, 1));
        } else if (latest.call().is(Routine.BLAST)) {
            map.box(
                    Box.around(start.units("x"), start.units("y"), start.get("damage")),
                    map.dashed(Ink.PROJECTILE, 1.5));
        } else if (latest.call().is(Routine.TRACE)) {
            map.line(
                    start.units("fromX"),
                    start.units("fromY"),
                    start.units("toX"),
                    start.units("toY"),
                    map.pen(Ink.TRACE, 1));
        }
    }

    private void drawContents(MapPainter map, int column, int row, boolean inWords) {
        int cell = world.level.grid.cell(column, row);
        Box box = Cells.box(world.level.grid, column, row);
        double x = Math.floor(map.viewport().pixelX(box.left())) + 4;
        double y = Math.floor(map.viewport().pixelY(box.top())) + 4;
        int things = thingsIn(cell).size();
        int lines = world.level.grid.linesIn(cell).length - 1;
        if (inWords) {
            String words = (lines > 0 ? English.count(lines, "line") + "  " : "")
                    + (things > 0 ? English.count(things, "thing") : "");
            map.pixels().text(words, x, y + 5 * map.textScale(), map.textStyle(Ink.TEXT));
        } else if (lines + things >= LOADS[Cells.SIZE * map.viewport().scale() < ALL_NUMBERS_FROM_PIXELS ? 2 : 0]) {
            map.pixels().text(String.valueOf(lines + things), x - 1, y + 4 * map.textScale(), map.textStyle(Ink.TEXT));
        }
    }

    private boolean isLinked(Mobj mobj) {
        BlockGrid grid = world.level.grid;
        return thingsIn(grid.cell(grid.column(mobj.x), grid.row(mobj.y))).contains(mobj);
    }

    /** A wrecked blockmap can tie a list in a loop, so the walk has a limit. */
    private List<Mobj> thingsIn(int cell) {
        List<Mobj> things = new ArrayList<>();
        for (Mobj mobj = world.level.grid.firstIn(cell);
                mobj != null && things.size() < world.level.thinkers.size();
                mobj = mobj.nextInCell) {
            things.add(mobj);
        }
        return things;
    }

    private static int cellAt(double coordinate, int origin) {
        return (int) Math.floor((coordinate - Fixed.toDouble(origin)) / Cells.SIZE);
    }

    private static String listed(List<String> names) {
        int most = 10;
        return names.isEmpty()
                ? "none"
                : String.join(", ", names.subList(0, Math.min(most, names.size())))
                        + (names.size() > most ? " and " + (names.size() - most) + " more" : "");
    }
}
