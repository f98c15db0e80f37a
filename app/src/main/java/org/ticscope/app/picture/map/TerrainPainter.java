package org.ticscope.app.picture.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.SectorPlan;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Sector;

/** Draws a map's floors, shaded by height, and its lines by what they mean to a monster. */
public final class TerrainPainter {
    /** What the lines and floors mean. */
    public static final List<LegendEntry> LEGEND = List.of(
            LegendEntry.of(Ink.WALL, "Wall"),
            new LegendEntry(Ink.WALL, Symbol.DASHES, "Railing or window"),
            LegendEntry.of(Ink.LEDGE, "Ledge, over 24 high"),
            LegendEntry.of(Ink.STEP, "Step"),
            LegendEntry.of(Ink.DOOR, "Door, solid when shut"),
            LegendEntry.of(Ink.LIFT, "Lift"),
            LegendEntry.of(Ink.CRUSHER, "Crusher"),
            new LegendEntry(Ink.HAZARD, Symbol.DOTS, "Damaging floor"),
            LegendEntry.of(Ink.TRIGGER, "Switch or trigger"),
            LegendEntry.of(Ink.EXIT, "Exit"),
            LegendEntry.of(Ink.SOUND, "Blocks sound"),
            LegendEntry.of(Ink.MONSTER_BLOCK, "Blocks monsters"));

    private static final int HIGHEST_STEP = Fixed.of(24);
    private static final Set<Integer> DAMAGING = Set.of(4, 5, 7, 11, 16);
    /** Below this many pixels to a unit, steps and the marks on floors are left out. */
    private static final double DETAIL_SCALE = 0.09;

    private final LevelMap map;
    private final SectorShapes shapes;
    private final Map<Integer, Ink> machines;
    private final int[] floorHeights;

    TerrainPainter(LevelMap map) {
        this.map = map;
        shapes = new SectorShapes(map);
        floorHeights = map.sectors.stream()
                .mapToInt(SectorPlan::floor)
                .distinct()
                .sorted()
                .toArray();
        machines = SpecialKind.machinesOf(map);
    }

    LevelMap map() {
        return map;
    }

    public SectorShapes shapes() {
        return shapes;
    }

    /** Draws the whole ground, over whatever was there. */
    public void draw(MapPainter painter, Level level) {
        painter.pixels()
                .fillRect(0, 0, painter.viewport().width(), painter.viewport().height(), painter.colour(Ink.VOID));
        drawFloors(
                painter,
                level,
                IntStream.range(0, level.sectors.length)
                        .filter(sector -> painter.shows(shapes.boxOf(sector)))
                        .toArray());
        drawLines(painter, level, map.lines);
    }

    /** Draws some sectors again, over an earlier picture of the ground. */
    public void redraw(MapPainter painter, Level level, int[] sectors) {
        int[] shown = Arrays.stream(sectors)
                .filter(sector -> painter.shows(shapes.boxOf(sector)))
                .toArray();
        drawFloors(painter, level, shown);
        drawLines(
                painter,
                level,
                Arrays.stream(shown)
                        .mapToObj(map::linesOf)
                        .flatMap(Arrays::stream)
                        .distinct()
                        .toArray(Line[]::new));
    }

    /** Floors of one colour are filled as one shape, which leaves no seam between them. */
    private void drawFloors(MapPainter painter, Level level, int[] sectors) {
        Map<Colour, List<double[]>> areas = new LinkedHashMap<>();
        Arrays.stream(sectors)
                .filter(shapes::isEnclosed)
                .forEach(sector -> areas.computeIfAbsent(
                                colourOf(painter, level.sectors[sector]), any -> new ArrayList<>())
                        .addAll(shapes.ringsOf(sector)));
        areas.forEach((colour, rings) -> painter.fill(rings, colour));
        for (int sector : sectors) {
            // A self-referencing sector leaves no hole in the one around it, so it is painted later.
            if (!shapes.isEnclosed(sector)) {
                painter.fillSector(sector, colourOf(painter, level.sectors[sector]));
            }
            Ink mark = markOf(level.sectors[sector]);
            Box box = shapes.boxOf(sector);
            if (mark != null
                    && mark != Ink.DOOR
                    && Math.min(box.right() - box.left(), box.top() - box.bottom())
                                    * painter.viewport().scale()
                            > 18) {
                double[] middle = shapes.middleOf(sector);
                painter.symbol(
                        mark == Ink.HAZARD ? Symbol.DOTS : mark.symbol(),
                        middle[0],
                        middle[1],
                        5,
                        colourOf(painter, level.sectors[sector]).mix(painter.colour(mark), 0.55));
            }
        }
    }

    private @Nullable Ink markOf(Sector sector) {
        return machines.getOrDefault(sector.number, DAMAGING.contains(sector.special) ? Ink.HAZARD : null);
    }

    private Colour colourOf(MapPainter painter, Sector sector) {
        Ink mark = markOf(sector);
        Colour floor = painter.colour(Ink.FLOOR_LOW).mix(painter.colour(Ink.FLOOR_HIGH), shade(sector.floor));
        if (mark == null) {
            return isShut(sector) ? painter.colour(Ink.VOID).mix(painter.colour(Ink.WALL), 0.2) : floor;
        }
        // A door or crusher grows more solid as it comes down.
        double shut =
                1 - Math.max(0, Math.min(1, (Fixed.toDouble(sector.ceiling) - Fixed.toDouble(sector.floor)) / 64));
        return floor.mix(painter.colour(mark), 0.13 + 0.55 * shut);
    }

    /** By rank rather than by height, so that one deep pit does not flatten the rest. */
    private double shade(int floor) {
        if (floorHeights.length < 2) {
            return 0.4;
        }
        int found = Arrays.binarySearch(floorHeights, floor);
        double rank = found;
        if (found < 0) {
            int above = Math.max(1, Math.min(floorHeights.length - 1, -found - 1));
            rank = above
                    - ((double) floorHeights[above] - floor) / ((double) floorHeights[above] - floorHeights[above - 1]);
        }
        return Math.max(0, Math.min(1, (rank + 0.6) / (floorHeights.length - 0.2)));
    }

    private void drawLines(MapPainter painter, Level level, Line[] lines) {
        double scale = painter.viewport().scale();
        double weight = Math.max(0.55, Math.min(1.15, 0.45 + scale * 1.4));
        Pen step = painter.pen(Ink.STEP, weight * 0.9);
        Pen ledge = painter.pen(Ink.LEDGE, weight * 1.15);
        Pen wall = painter.pen(Ink.WALL, weight * 1.6);
        Pen railing = painter.dashed(Ink.WALL, weight * 1.2);
        for (Line line : lines) {
            if (line.backSector != Line.NONE) {
                Sector front = level.sectors[line.frontSector];
                Sector back = level.sectors[line.backSector];
                long rise = Math.abs((long) front.floor - back.floor);
                if (rise > HIGHEST_STEP || isShut(front) != isShut(back)) {
                    painter.line(line, ledge);
                } else if (rise > 0 && scale > DETAIL_SCALE) {
                    painter.line(line, step);
                }
            }
        }
        for (Line line : lines) {
            if (line.backSector == Line.NONE) {
                painter.line(line, wall);
            } else if (line.has(Line.BLOCKING)) {
                painter.line(line, railing);
            }
        }
        for (Line line : lines) {
            drawMarks(painter, line, SpecialKind.of(level.specialOf(line)), weight);
        }
    }

    private static void drawMarks(MapPainter painter, Line line, SpecialKind kind, double weight) {
        if (kind != SpecialKind.NONE) {
            Pen pen = painter.pen(kind.ink(), weight * 1.8);
            painter.line(line, pen);
            if (kind != SpecialKind.MANUAL_DOOR && painter.viewport().scale() > DETAIL_SCALE) {
                painter.frontTick(line, pen);
            }
        }
        if (line.backSector != Line.NONE && line.has(Line.BLOCKS_SOUND)) {
            painter.line(line, painter.dashed(Ink.SOUND, weight * 1.7));
        }
        if (line.backSector != Line.NONE && line.has(Line.BLOCKS_MONSTERS)) {
            painter.line(line, painter.dotted(Ink.MONSTER_BLOCK, weight * 2));
        }
    }

    private static boolean isShut(Sector sector) {
        return sector.ceiling <= sector.floor;
    }
}
