package org.ticscope.app.features.lists;

import java.util.List;
import java.util.stream.Stream;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.math.Fixed;

/** Draws places that are given in fixed point. */
final class Spots {
    private Spots() {}

    static double x(Spot spot) {
        return Fixed.toDouble(spot.x());
    }

    static double y(Spot spot) {
        return Fixed.toDouble(spot.y());
    }

    static void path(MapPainter map, List<Spot> spots, Pen pen) {
        if (spots.size() > 1) {
            map.path(
                    spots.stream()
                            .flatMap(spot -> Stream.of(x(spot), y(spot)))
                            .mapToDouble(Double::doubleValue)
                            .toArray(),
                    false,
                    pen);
        }
    }

    static List<Spot> from(Spot start, List<Spot> rest) {
        return Stream.concat(Stream.of(start), rest.stream()).toList();
    }

    static boolean isNear(Spot spot, double x, double y, double reach) {
        return Math.hypot(x(spot) - x, y(spot) - y) <= reach;
    }
}
