package org.ticscope.app.picture.overlays.sound;

import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import org.ticscope.sim.debug.senses.Flood;
import org.ticscope.sim.debug.senses.Flood.Arrival;
import org.ticscope.sim.map.LevelMap;

/**
 * Lays a flood's steps out on one map's floor. Doom knows only sectors and the lines between them, so the way across each
 * sector is ours: the shortest. Ways are worked out when first drawn, and kept.
 */
public final class NoiseWays {
    private static final int MOST_KEPT = 5000;

    private final LevelMap map;
    private final Map<Integer, SectorFloor> floors = new ConcurrentHashMap<>();
    private final Map<Crossing, Leg> legs = new ConcurrentHashMap<>();

    /**
     * A way across one sector.
     *
     * @param leap whether no floor joins its ends, so that it is a straight line through whatever lies between
     */
    record Leg(List<Point2D> points, boolean leap) {
        double[] flat() {
            return points.stream()
                    .flatMapToDouble(point -> DoubleStream.of(point.getX(), point.getY()))
                    .toArray();
        }
    }

    private record Crossing(int sector, Point2D from, Point2D to) {}

    NoiseWays(LevelMap map) {
        this.map = map;
    }

    boolean isFor(LevelMap other) {
        return map == other;
    }

    /** Across the sector before, as far as the opening by which the noise arrived. Not for the first arrival. */
    Leg legTo(Flood flood, Arrival arrival) {
        Arrival before = flood.arrivals().get(arrival.from() - 1);
        return legFrom(flood, before, SectorFloor.threshold(map.lines[arrival.line()], before.sector()));
    }

    /** From where the noise entered a sector to a point in it. */
    Leg legFrom(Flood flood, Arrival arrival, Point2D to) {
        Point2D from = arrival.from() == 0
                ? new Point2D.Double(flood.x(), flood.y())
                : SectorFloor.threshold(map.lines[arrival.line()], arrival.sector());
        if (legs.size() > MOST_KEPT) {
            legs.clear();
        }
        return legs.computeIfAbsent(new Crossing(arrival.sector(), from, to), crossing -> {
            List<Point2D> way = floors.computeIfAbsent(crossing.sector(), sector -> new SectorFloor(map, sector))
                    .way(from, to);
            return way.isEmpty() ? new Leg(List.of(from, to), true) : new Leg(way, false);
        });
    }
}
