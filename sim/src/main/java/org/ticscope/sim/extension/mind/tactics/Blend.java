package org.ticscope.sim.extension.mind.tactics;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.ticscope.mind.Point;
import org.ticscope.sim.extension.mind.Jotting;

/**
 * What a tic's forces came to.
 *
 * @param before the velocity that they acted on
 * @param sum the change that they made to it, within the limit
 * @param served the lowest priority that got any of the limit
 */
public record Blend(Point before, Point sum, double limit, int served) implements Jotting {
    /** Rounding leaves this much of a limit that has been used up. */
    private static final double SPENT = 1e-9;

    /** Adds up each priority's forces, from the highest down, until the limit is used up. */
    public static Blend of(List<Force> forces, Point velocity, double limit) {
        NavigableMap<Integer, Point> byPriority = new TreeMap<>();
        forces.forEach(force -> byPriority.merge(force.priority(), force.weighted(), Point::plus));
        Point sum = Point.ZERO;
        double left = limit;
        int served = Integer.MAX_VALUE;
        for (Map.Entry<Integer, Point> group : byPriority.descendingMap().entrySet()) {
            if (left > SPENT) {
                Point share = group.getValue().limitedTo(left);
                sum = sum.plus(share);
                left -= share.length();
                served = group.getKey();
            }
        }
        return new Blend(velocity, sum, limit, served);
    }

    public static List<Force> forcesIn(List<Jotting> jottings) {
        return jottings.stream()
                .filter(Force.class::isInstance)
                .map(Force.class::cast)
                .toList();
    }

    public Point after() {
        return before.plus(sum);
    }
}
