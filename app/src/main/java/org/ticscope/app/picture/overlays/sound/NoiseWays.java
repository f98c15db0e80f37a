package org.ticscope.app.picture.overlays.sound;

import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.ticscope.sim.debug.senses.Flood;
import org.ticscope.sim.debug.senses.Flood.Arrival;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;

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

    /** An end is a point, and the line that it lies at, if any. */
    private record End(Point2D point, int line) {}

    private record Crossing(int sector, End from, End to) {}

    NoiseWays(LevelMap map) {
        this.map = map;
    }

    boolean isFor(LevelMap other) {
        return map == other;
    }

    /** Across the sector before, as far as the opening by which the noise arrived. Not for the first arrival. */
    Leg legTo(Flood flood, Arrival arrival) {
        Arrival before = flood.arrivals().get(arrival.from() - 1);
        return leg(flood, before, openingOf(arrival, before.sector()));
    }

    /** From where the noise entered a sector to a point in it. */
    Leg legFrom(Flood flood, Arrival arrival, Point2D to) {
        return leg(flood, arrival, new End(to, Line.NONE));
    }

    private End openingOf(Arrival arrival, int side) {
        return new End(SectorFloor.threshold(map.lines[arrival.line()], side), arrival.line());
    }

    private Leg leg(Flood flood, Arrival arrival, End to) {
        End from = arrival.from() == 0
                ? new End(new Point2D.Double(flood.x(), flood.y()), Line.NONE)
                : openingOf(arrival, arrival.sector());
        if (legs.size() > MOST_KEPT) {
            legs.clear();
        }
        return legs.computeIfAbsent(new Crossing(arrival.sector(), from, to), this::search);
    }

    private Leg search(Crossing crossing) {
        SectorFloor floor = floors.computeIfAbsent(crossing.sector(), sector -> new SectorFloor(map, sector));
        Function<End, Point2D> approach =
                end -> end.line() == Line.NONE ? end.point() : floor.approach(map.lines[end.line()], crossing.sector());
        List<Point2D> way = floor.way(approach.apply(crossing.from()), approach.apply(crossing.to()));
        return new Leg(
                Stream.of(
                                List.of(crossing.from().point()),
                                way,
                                List.of(crossing.to().point()))
                        .flatMap(List::stream)
                        .distinct()
                        .toList(),
                way.isEmpty());
    }
}
