package org.ticscope.app.picture.overlays.sound;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.map.Box;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;

/** One sector's floor, and the shortest ways across it that stay inside its lines. */
final class SectorFloor {
    /** How far a way keeps from a corner, in map units: the first of these that there is room for. */
    private static final double[] BERTHS = {14, 4, 0.5};

    /** A search tests no more pairs of a step and a wall than this, which takes some milliseconds. */
    private static final int MOST_WORK = 3_000_000;

    private final List<Line2D> walls = new ArrayList<>();
    private final List<Point2D> corners = new ArrayList<>();

    private record Reached(
            Point2D at,
            double length,
            double estimate,
            @Nullable Reached from) {}

    SectorFloor(LevelMap map, int sector) {
        for (Line line : map.linesOf(sector)) {
            if (line.frontSector != line.backSector && (line.dx != 0 || line.dy != 0)) {
                var start = new Point2D.Double(Fixed.toDouble(line.x1), Fixed.toDouble(line.y1));
                var end = new Point2D.Double(Fixed.toDouble(line.x2), Fixed.toDouble(line.y2));
                // Each is turned to have the floor on its right.
                walls.add(line.frontSector == sector ? new Line2D.Double(start, end) : new Line2D.Double(end, start));
            }
        }
        Map<Point2D, List<Line2D>> leaving = walls.stream().collect(Collectors.groupingBy(Line2D::getP1));
        walls.forEach(in -> leaving.getOrDefault(in.getP2(), List.of()).forEach(out -> addCorner(in, out)));
    }

    /** A point just inside a sector, at the middle of one of its lines. */
    static Point2D threshold(Line line, int sector) {
        return inside(line, sector, 0.25);
    }

    /** A point a little further in, so that a way between two openings in one wall does not run along that wall. */
    Point2D approach(Line line, int sector) {
        return Arrays.stream(BERTHS)
                .filter(berth -> isClear(threshold(line, sector), inside(line, sector, 2.1 * berth)))
                .mapToObj(berth -> inside(line, sector, berth))
                .findFirst()
                .orElse(threshold(line, sector));
    }

    private static Point2D inside(Line line, int sector, double depth) {
        double inward = (line.frontSector == sector ? depth : -depth) / Math.max(1, Math.hypot(line.dx, line.dy));
        Box box = Box.of(line);
        return new Point2D.Double(box.middleX() + line.dy * inward, box.middleY() - line.dx * inward);
    }

    /** The points of a way, by A* over the corners. Empty if none is found, as between two pieces of one sector. */
    List<Point2D> way(Point2D from, Point2D to) {
        List<Point2D> left = new ArrayList<>(corners);
        left.add(to);
        Set<Point2D> done = new HashSet<>();
        var open = new PriorityQueue<Reached>(Comparator.comparingDouble(Reached::estimate));
        open.add(new Reached(from, 0, 0, null));
        for (int work = 0; !open.isEmpty() && work < MOST_WORK; work++) {
            Reached next = open.remove();
            if (done.contains(next.at())) {
                continue;
            }
            work += walls.size();
            if (next.from() == null || isClear(next.from().at(), next.at())) {
                if (next.at().equals(to)) {
                    return pointsTo(next);
                }
                done.add(next.at());
                left.remove(next.at());
                work += 10 * left.size();
                for (Point2D onward : left) {
                    double length = next.length() + next.at().distance(onward);
                    open.add(new Reached(onward, length, length + onward.distance(to), next));
                }
            }
        }
        return List.of();
    }

    private static List<Point2D> pointsTo(Reached end) {
        Deque<Point2D> points = new ArrayDeque<>();
        for (Reached at = end; at != null; at = at.from()) {
            points.addFirst(at.at());
        }
        return List.copyOf(points);
    }

    /** A shortest way bends only at corners that jut into the floor, where the walls turn left. */
    private void addCorner(Line2D in, Line2D out) {
        double heading = heading(in);
        double turn = Math.IEEEremainder(heading(out) - heading, 2 * Math.PI);
        if (turn > 0.001) {
            double away = heading + turn / 2 - Math.PI / 2;
            Arrays.stream(BERTHS)
                    .filter(berth -> isClear(beyond(in, away, 0.1), beyond(in, away, 2 * berth)))
                    .limit(1)
                    .forEach(berth -> corners.add(beyond(in, away, berth)));
        }
    }

    private static double heading(Line2D wall) {
        return Math.atan2(wall.getY2() - wall.getY1(), wall.getX2() - wall.getX1());
    }

    private static Point2D beyond(Line2D wall, double radians, double distance) {
        return new Point2D.Double(
                wall.getX2() + distance * Math.cos(radians), wall.getY2() + distance * Math.sin(radians));
    }

    /** A step may start or end on a wall, as a mobj can stand on its sector's border. */
    private boolean isClear(Point2D from, Point2D to) {
        var step = new Line2D.Double(from, to);
        for (Line2D wall : walls) {
            if (step.intersectsLine(wall) && wall.ptSegDistSq(from) > 1e-6 && wall.ptSegDistSq(to) > 1e-6) {
                return false;
            }
        }
        return true;
    }
}
