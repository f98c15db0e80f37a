package org.ticscope.sim.extension.mind;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ticscope.mind.RoutePlan;
import org.ticscope.sim.debug.words.ExtraFunction;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.mind.tactics.LatestSearch;
import org.ticscope.sim.extension.path.PathSearch;
import org.ticscope.sim.extension.path.Route;
import org.ticscope.sim.extension.path.Segments;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Brain;

/** What the debugger's expressions can ask about a mind of any form. Each gives none for a mobj with no mind. */
final class MindFunctions {
    private MindFunctions() {}

    static List<ExtraFunction> all() {
        return List.of(
                new ExtraFunction("doing", 1, (values, world) -> {
                    Brain.Conduct conduct = Brain.conductIn(world, WorldValues.mobj(values.get(0), world).id);
                    return conduct == null ? Nothing.NONE : conduct.doing();
                }),
                ofSeat("speed-of", 1, (seat, values) -> seat.velocity.length()),
                ofSeat("acceleration", 1, (seat, values) -> seat.acceleration),
                ofSeat("walked", 1, (seat, values) -> seat.walked),
                new ExtraFunction("route-length", 2, MindFunctions::routeLength),
                ofSearch("nodes-closed", plan -> (double) plan.closed()),
                ofSearch("planned-length", plan -> plan.found() ? (Object) plan.length() : Nothing.NONE),
                ofSeat("watched", 2, (seat, values) -> watched(seat, Values.text(values.get(1)))));
    }

    private static ExtraFunction ofSeat(String name, int arguments, BiFunction<Seat, List<Object>, Object> body) {
        return new ExtraFunction(name, arguments, (values, world) -> {
            Seat seat = Minds.in(world).seatOf(WorldValues.mobj(values.get(0), world).id);
            return seat == null ? Nothing.NONE : body.apply(seat, values);
        });
    }

    /** Of the smoothed route that our own search finds for any mobj, or none. Searching writes, so it is done on a copy. */
    private static Object routeLength(List<Object> values, World world) {
        World copy = world.copy();
        Mobj walker = WorldValues.mobj(values.get(0), copy);
        Position goal = WorldValues.spot(values.get(1), copy);
        Route route = new PathSearch(
                        copy.level, copy.probe, Minds.in(copy).atlas, walker, new Spot(goal.fixedX(), goal.fixedY()))
                .wholeRoute();
        return route == null
                ? Nothing.NONE
                : (Object) Segments.length(Stream.concat(Stream.of(Spot.of(walker)), route.corners().stream())
                        .map(Spot::point)
                        .toList());
    }

    private static ExtraFunction ofSearch(String name, Function<RoutePlan, Object> measure) {
        return ofSeat(
                name,
                1,
                (seat, values) -> Optional.ofNullable(LatestSearch.of(seat))
                        .map(LatestSearch::plan)
                        .map(measure)
                        .orElse(Nothing.NONE));
    }

    private static Object watched(Seat seat, String name) {
        Object value = Nothing.NONE;
        for (Jotting jotting : seat.jottings()) {
            if (jotting instanceof Jotting.Watched watched && Values.same(watched.name(), name)) {
                value = valueOf(watched.value());
            }
        }
        return value;
    }

    /** A watched value is kept as it reads. */
    private static Object valueOf(String text) {
        return switch (text) {
            case "yes" -> true;
            case "no" -> false;
            case "none" -> Nothing.NONE;
            default -> text.matches("-?\\d+(\\.\\d+)?") ? (Object) Double.parseDouble(text) : text;
        };
    }
}
