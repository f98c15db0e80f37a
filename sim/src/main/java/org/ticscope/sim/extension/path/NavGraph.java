package org.ticscope.sim.extension.path;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;

/**
 * Where a box of one radius can go on a map. Each square of a grid has at most one node, as near its centre as the box
 * fits, joined to its neighbours where the box can slide between them. Heights are left to the search, since play moves
 * them. A square is worked out when first asked for, from the geometry alone, so copies of a world share one graph.
 */
final class NavGraph {
    private static final int SPACING_SHIFT = Fixed.BITS + 5;
    static final int SPACING = 1 << SPACING_SHIFT;
    /** Routes keep this clear of walls, so that rounding never grazes one. */
    static final int MARGIN = Fixed.ONE / 2;

    private static final int SAMPLE_LENGTH = Fixed.of(4);
    private static final List<Spot> NUDGES = nudges();

    /** A way to a neighbouring node, with what the box stands on along it. */
    record Edge(Spot to, int length, List<Footing> footings) {}

    private final LevelMap map;
    private final int radius;
    private final Map<Long, Optional<Spot>> nodes = new ConcurrentHashMap<>();
    private final Map<Spot, List<Edge>> edges = new ConcurrentHashMap<>();

    NavGraph(LevelMap map, int radius) {
        this.map = map;
        this.radius = radius;
    }

    List<Edge> edgesFrom(Spot node) {
        return edges.computeIfAbsent(node, from -> join(from, 1, radius + MARGIN));
    }

    /** The ways on to the graph from any place, even one hard against a wall. */
    List<Edge> entrancesFrom(Spot place) {
        return join(place, 2, radius);
    }

    boolean isNode(Spot place) {
        return place.equals(nodeBy(place));
    }

    /** The node of the square that a place is in. */
    @Nullable
    Spot nodeBy(Spot place) {
        return nodeIn(squareOf(place.x()), squareOf(place.y()));
    }

    /** The nodes within a distance of a place, and some a little further off. */
    List<Spot> nodesAround(Spot place, int distance) {
        int squares = distance / SPACING + 1;
        List<Spot> found = new ArrayList<>();
        for (int north = -squares; north <= squares; north++) {
            for (int east = -squares; east <= squares; east++) {
                Spot node = nodeIn(squareOf(place.x()) + east, squareOf(place.y()) + north);
                if (node != null) {
                    found.add(node);
                }
            }
        }
        return found;
    }

    static long squareOf(int coordinate) {
        return ((long) coordinate + SPACING / 2) >> SPACING_SHIFT;
    }

    private List<Edge> join(Spot from, int squares, int boxRadius) {
        long column = squareOf(from.x());
        long row = squareOf(from.y());
        List<Line> near = new Sweep(from, from, boxRadius + (squares + 1) * SPACING).linesTouched(map);
        List<Edge> found = new ArrayList<>();
        for (long north = row - squares; north <= row + squares; north++) {
            for (long east = column - squares; east <= column + squares; east++) {
                Spot to = nodeIn(east, north);
                List<Footing> footings =
                        to == null || to.equals(from) ? null : slide(map, new Sweep(from, to, boxRadius), near);
                if (to != null && footings != null) {
                    found.add(new Edge(to, from.distanceTo(to), footings));
                }
            }
        }
        return List.copyOf(found);
    }

    private @Nullable Spot nodeIn(long column, long row) {
        long x = column << SPACING_SHIFT;
        long y = row << SPACING_SHIFT;
        if (Math.max(Math.abs(x), Math.abs(y)) > Integer.MAX_VALUE - SPACING) {
            return null;
        }
        return nodes.computeIfAbsent(
                        column * 8191 + row, key -> Optional.ofNullable(placeNode(new Spot((int) x, (int) y))))
                .orElse(null);
    }

    /** The free spot nearest the centre: clear of ledges too if there is one, so that narrow lanes get nodes. */
    private @Nullable Spot placeNode(Spot centre) {
        List<Line> near = new Sweep(centre, centre, radius + MARGIN + SPACING / 2).linesTouched(map);
        if (near.isEmpty()) {
            return centre;
        }
        Spot clear = nearestClearOf(
                centre,
                near.stream()
                        .filter(line -> isWall(line) || startsAsLedge(line))
                        .toList());
        return clear != null
                ? clear
                : nearestClearOf(centre, near.stream().filter(NavGraph::isWall).toList());
    }

    private @Nullable Spot nearestClearOf(Spot centre, List<Line> lines) {
        for (Spot nudge : NUDGES) {
            var spot = new Spot(centre.x() + nudge.x(), centre.y() + nudge.y());
            if (!touchesAny(new Sweep(spot, spot, radius + MARGIN), lines)) {
                return spot;
            }
        }
        return null;
    }

    private static boolean touchesAny(Sweep box, List<Line> lines) {
        for (Line line : lines) {
            if (box.touches(line)) {
                return true;
            }
        }
        return false;
    }

    private boolean startsAsLedge(Line line) {
        return Math.abs(map.sectors.get(line.frontSector).floor()
                        - map.sectors.get(line.backSector).floor())
                > Walkability.MAX_STEP;
    }

    static boolean isWall(Line line) {
        return line.backSector == Line.NONE || line.has(Line.BLOCKING | Line.BLOCKS_MONSTERS);
    }

    /** What the box stands on from the start of a slide to its end, or null if it meets a wall. */
    static @Nullable List<Footing> slide(LevelMap map, Sweep sweep) {
        return slide(map, sweep, sweep.linesTouched(map));
    }

    private static @Nullable List<Footing> slide(LevelMap map, Sweep sweep, List<Line> near) {
        List<Line> touched = sweep.touchedAmong(near);
        if (touched.isEmpty()) {
            return List.of(
                    new Footing(map.bsp.sectorAt(sweep.to().x(), sweep.to().y()), List.of()));
        }
        for (Line line : touched) {
            if (isWall(line)) {
                return null;
            }
        }
        List<Footing> footings = new ArrayList<>();
        int samples = sweep.from().distanceTo(sweep.to()) / SAMPLE_LENGTH + 1;
        for (int i = 0; i <= samples; i++) {
            Spot at = sweep.from().toward(sweep.to(), i * SAMPLE_LENGTH);
            var box = new Sweep(at, at, sweep.radius());
            var footing = new Footing(map.bsp.sectorAt(at.x(), at.y()), box.touchedAmong(touched));
            if (footings.isEmpty() || !footing.equals(footings.get(footings.size() - 1))) {
                footings.add(footing);
            }
        }
        return footings;
    }

    /** Offsets within a square, two units apart, nearest first. */
    private static List<Spot> nudges() {
        var centre = new Spot(0, 0);
        return IntStream.range(0, 16 * 16)
                .mapToObj(i -> new Spot(Fixed.of(i % 16 * 2 - 16), Fixed.of(i / 16 * 2 - 16)))
                .sorted(Comparator.comparingInt(centre::distanceTo))
                .toList();
    }
}
