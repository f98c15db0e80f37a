package org.ticscope.sim.extension.mind;

import java.util.List;
import java.util.function.BiFunction;
import org.ticscope.sim.debug.words.ExtraFunction;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Values;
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
                ofSeat("watched", 2, (seat, values) -> watched(seat, Values.text(values.get(1)))));
    }

    private static ExtraFunction ofSeat(String name, int arguments, BiFunction<Seat, List<Object>, Object> body) {
        return new ExtraFunction(name, arguments, (values, world) -> {
            Seat seat = Minds.in(world).seatOf(WorldValues.mobj(values.get(0), world).id);
            return seat == null ? Nothing.NONE : body.apply(seat, values);
        });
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
