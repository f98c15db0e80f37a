package org.ticscope.sim.extension.path;

import java.util.List;
import org.ticscope.mind.Point;
import org.ticscope.sim.map.Line;

/** Sums on straight lines between places. */
public final class Segments {
    private Segments() {}

    /** The place between a start and an end that is nearest to a third. */
    public static Point nearest(Point start, Point end, Point place) {
        Point along = end.minus(start);
        double squared = along.dot(along);
        double share = squared == 0 ? 0 : place.minus(start).dot(along) / squared;
        return share >= 1 ? end : start.plus(along.times(Math.max(0, share)));
    }

    /** Positive if a place is on the left, looking from the start to the end, and negative if it is on the right. */
    static double side(Point start, Point end, Point place) {
        return (end.x() - start.x()) * (place.y() - start.y()) - (end.y() - start.y()) * (place.x() - start.x());
    }

    static Point startOf(Line line) {
        return new Spot(line.x1, line.y1).point();
    }

    static Point endOf(Line line) {
        return new Spot(line.x2, line.y2).point();
    }

    /** The average of some places. */
    static Point middle(List<Point> places) {
        return places.stream().reduce(Point.ZERO, Point::plus).times(1.0 / places.size());
    }

    public static double length(List<Point> path) {
        double length = 0;
        for (int i = 1; i < path.size(); i++) {
            length += path.get(i - 1).distanceTo(path.get(i));
        }
        return length;
    }
}
