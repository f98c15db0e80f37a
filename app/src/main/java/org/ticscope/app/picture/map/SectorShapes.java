package org.ticscope.app.picture.map;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.Vertex;
import org.ticscope.sim.math.Fixed;

/** The floor area of each sector of a map, as rings in map units to be filled by the even-odd rule. */
public final class SectorShapes {
    private final List<List<double[]>> rings = new ArrayList<>();
    private final List<Box> boxes = new ArrayList<>();
    private final Set<Integer> irregular = new HashSet<>();
    private final Box bounds;

    SectorShapes(LevelMap map) {
        bounds = Box.of(map.lines);
        for (int sector = 0; sector < map.sectors.size(); sector++) {
            Optional<List<double[]>> traced = trace(map.linesOf(sector), sector);
            rings.add(traced.orElse(List.of()));
            if (traced.isEmpty()) {
                irregular.add(sector);
            }
            boxes.add(Box.of(map.linesOf(sector)));
        }
        if (!irregular.isEmpty()) {
            BspAreas.of(map, irregular, boxes).forEach(rings::set);
        }
    }

    List<double[]> ringsOf(int sector) {
        return rings.get(sector);
    }

    public Box boxOf(int sector) {
        return boxes.get(sector);
    }

    /** The whole map. */
    public Box bounds() {
        return bounds;
    }

    /** Whether a point is on a sector's floor. Doom itself gives a sector even to points in the void. */
    boolean contains(int sector, double x, double y) {
        double[] crossings = crossings(sector, y);
        return Arrays.stream(crossings).filter(crossing -> crossing < x).count() % 2 == 1;
    }

    /** A point well inside a sector, as x and y, for a label or the end of an arrow. */
    public double[] middleOf(int sector) {
        Box box = boxOf(sector);
        double[] best = {box.middleX(), box.middleY()};
        double widest = 0;
        for (double share : new double[] {0.501, 0.301, 0.701, 0.101, 0.901}) {
            double y = box.bottom() + (box.top() - box.bottom()) * share;
            double[] crossings = crossings(sector, y);
            for (int i = 0; i + 1 < crossings.length; i += 2) {
                double width = (crossings[i + 1] - crossings[i]) * (0.6 - Math.abs(share - 0.5));
                if (width > widest) {
                    widest = width;
                    best = new double[] {(crossings[i] + crossings[i + 1]) / 2, y};
                }
            }
        }
        return best;
    }

    /** Whether its own lines close round it. */
    boolean isEnclosed(int sector) {
        return !irregular.contains(sector);
    }

    private double[] crossings(int sector, double y) {
        var found = DoubleStream.builder();
        for (double[] ring : rings.get(sector)) {
            for (int i = 0; i < ring.length; i += 2) {
                int j = (i + 2) % ring.length;
                if ((ring[i + 1] > y) != (ring[j + 1] > y)) {
                    found.add(ring[i] + (ring[j] - ring[i]) * (y - ring[i + 1]) / (ring[j + 1] - ring[i + 1]));
                }
            }
        }
        return found.build().sorted().toArray();
    }

    /** Joins a sector's boundary lines into rings. Empty if they do not close, or if there are none. */
    private static Optional<List<double[]>> trace(Line[] lines, int sector) {
        Map<Vertex, Deque<Vertex>> onward = new LinkedHashMap<>();
        for (Line line : lines) {
            if (line.frontSector != line.backSector) {
                var start = new Vertex(line.x1, line.y1);
                var end = new Vertex(line.x2, line.y2);
                boolean front = line.frontSector == sector;
                onward.computeIfAbsent(front ? start : end, vertex -> new ArrayDeque<>(2))
                        .add(front ? end : start);
            }
        }
        List<double[]> rings = new ArrayList<>();
        for (var exits : onward.entrySet()) {
            while (!exits.getValue().isEmpty()) {
                var ring = DoubleStream.builder();
                Vertex at = exits.getKey();
                do {
                    ring.add(Fixed.toDouble(at.x())).add(Fixed.toDouble(at.y()));
                    Deque<Vertex> next = onward.get(at);
                    if (next == null || next.isEmpty()) {
                        return Optional.empty();
                    }
                    at = next.remove();
                } while (!at.equals(exits.getKey()));
                rings.add(ring.build().toArray());
            }
        }
        return rings.isEmpty() && lines.length > 0 ? Optional.empty() : Optional.of(rings);
    }
}
