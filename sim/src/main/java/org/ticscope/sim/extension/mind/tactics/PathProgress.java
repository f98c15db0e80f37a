package org.ticscope.sim.extension.mind.tactics;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ticscope.mind.Point;
import org.ticscope.sim.extension.path.Segments;

/** How far a monster has got along a path. It only goes forwards, so a path may cross itself. */
public record PathProgress(List<Point> path, int leg) {
    public static final PathProgress NONE = new PathProgress(List.of(), 0);

    /** At the nearest leg of a path of two places or more. */
    public static PathProgress joining(List<Point> path, Point here) {
        List<Point> kept = List.copyOf(path);
        return IntStream.range(0, kept.size() - 1)
                .mapToObj(each -> new PathProgress(kept, each))
                .min(Comparator.comparingDouble(each -> each.nearestTo(here).distanceTo(here)))
                .orElseThrow();
    }

    /** Moved on to a place, or begun afresh if the path wanted is another. */
    public PathProgress at(Point here, List<Point> wanted, double lookAhead) {
        if (!wanted.equals(path)) {
            return joining(wanted, here);
        }
        PathProgress now = this;
        for (int i = 0; i < path.size() && !now.isLast() && now.isDone(here, lookAhead); i++) {
            now = now.next();
        }
        return now;
    }

    private boolean isDone(Point here, double lookAhead) {
        Point nearest = nearestTo(here);
        return nearest.distanceTo(end()) <= lookAhead
                && next().nearestTo(here).distanceTo(here) <= nearest.distanceTo(here);
    }

    /** The place that lies a distance further along the path than the nearest one on this leg. */
    public Point ahead(Point here, double distance) {
        PathProgress on = this;
        Point from = nearestTo(here);
        double left = distance;
        for (int i = 0; i < path.size() && !on.isLast() && from.distanceTo(on.end()) < left; i++) {
            left -= from.distanceTo(on.end());
            from = on.end();
            on = on.next();
        }
        return from.plus(on.end().minus(from).limitedTo(left));
    }

    /** Whether the path stops at the end of this leg. */
    public boolean isLast() {
        return leg == path.size() - 2 && !path.get(0).equals(end());
    }

    public Point end() {
        return path.get(leg + 1);
    }

    private PathProgress next() {
        return new PathProgress(path, (leg + 1) % (path.size() - 1));
    }

    private Point nearestTo(Point here) {
        return Segments.nearest(path.get(leg), end(), here);
    }
}
