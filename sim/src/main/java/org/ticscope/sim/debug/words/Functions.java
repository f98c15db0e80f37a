package org.ticscope.sim.debug.words;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Topic;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;

/** The functions of the language, other than searches for events. Any of them gives none when it is given none. */
final class Functions {
    private record Definition(int arguments, BiFunction<Arguments, Scope, Object> body) {}

    private record Arguments(List<Object> values, World world) {
        Object get(int i) {
            return values.get(i);
        }

        double number(int i) {
            return Values.number(get(i));
        }

        int whole(int i, int min, int max) {
            return Values.whole(get(i), min, max);
        }

        int word(int i) {
            return (int) (long) number(i);
        }

        Position spot(int i) {
            return Values.spot(get(i), world);
        }

        int east() {
            return spot(1).fixedX() - spot(0).fixedX();
        }

        int north() {
            return spot(1).fixedY() - spot(0).fixedY();
        }
    }

    private static final Map<String, Definition> ALL = new TreeMap<>();

    static {
        arithmetic("abs", Math::abs);
        arithmetic("round", x -> Math.floor(x + 0.5));
        arithmetic("floor", Math::floor);
        arithmetic("fixed", Fixed::nearest);
        arithmetic("bam", x -> Integer.toUnsignedLong(Angle.ofDegrees(x)));
        arithmetic("fine", x -> Angle.fine(Angle.ofDegrees(x)));
        arithmetic("sin", x -> Fixed.toDouble(Angle.sin(Angle.ofDegrees(x))));
        arithmetic("cos", x -> Fixed.toDouble(Angle.cos(Angle.ofDegrees(x))));
        define("min", 2, (a, scope) -> Math.min(a.number(0), a.number(1)));
        define("max", 2, (a, scope) -> Math.max(a.number(0), a.number(1)));
        define("hex", 1, (a, scope) -> String.format(Locale.ROOT, "0x%08X", a.word(0)));
        define("bit-and", 2, (a, scope) -> (double) Integer.toUnsignedLong(a.word(0) & a.word(1)));
        define("decimals", 2, (a, scope) -> Figures.decimal(a.number(0), a.whole(1, 0, 16)));
        define("random-at", 1, (a, scope) -> (double) RandomTable.at(Math.floorMod(a.word(0), RandomTable.SIZE)));
        define("point", 2, (a, scope) -> new Position(a.number(0), a.number(1)));
        define("distance", 2, (a, scope) -> a.spot(0).distanceTo(a.spot(1)));
        define("rough-distance", 2, (a, scope) -> Fixed.toDouble(Fixed.roughDistance(a.east(), a.north())));
        define("bearing", 2, (a, scope) -> Angle.toDegrees(Angle.of(a.east(), a.north())));
        define("turn", 2, (a, scope) -> Math.IEEEremainder(Values.degrees(a.get(1)) - Values.degrees(a.get(0)), 360));
        define("compass", 1, (a, scope) -> Values.direction(Math.floorMod(Math.round(a.number(0) / 45), 8)));
        define("degrees", 1, (a, scope) -> Values.degrees(a.get(0)));
        define("sees", 2, (a, scope) -> {
            World copy = a.world().copy();
            scope.budget().spend(10L * copy.level.thinkers.size() + copy.level.map.lines.length);
            return copy.sight.canSee(Values.mobj(a.get(0), copy), Values.mobj(a.get(1), copy));
        });
        define("mobj", 1, (a, scope) -> Values.thinker(a.word(0)));
        define("line", 1, (a, scope) -> Subject.line(a.whole(0, 0, a.world().level.map.lines.length - 1)));
        define("sector", 1, (a, scope) -> Subject.sector(a.whole(0, 0, a.world().level.sectors.length - 1)));
        define(
                "named",
                1,
                (a, scope) -> scope.setting()
                        .meaningOf(Values.text(a.get(0)))
                        .orElseThrow(() -> Values.expected("a name from the scene", a.get(0))));
        define("living", 1, (a, scope) -> {
            MobjType type = Members.type(Values.text(a.get(0)));
            return (double) a.world().level.thinkers.count(mobj -> mobj.type == type && mobj.health > 0);
        });
        define("inside", 1, (a, scope) -> inside(Topics.named(Values.text(a.get(0))), scope));
    }

    private Functions() {}

    private static void define(String name, int arguments, BiFunction<Arguments, Scope, Object> body) {
        ALL.put(name, new Definition(arguments, body));
    }

    private static void arithmetic(String name, DoubleUnaryOperator operator) {
        define(name, 1, (a, scope) -> operator.applyAsDouble(a.number(0)));
    }

    static Expression call(String name, List<Expression> arguments) {
        if (name.equals("if")) {
            requireCount(name, 3, arguments);
            return scope -> arguments
                    .get(Values.isTrue(arguments.get(0).in(scope)) ? 1 : 2)
                    .in(scope);
        }
        Definition definition = ALL.get(name);
        if (definition == null) {
            throw new BadInputException("there is no function '" + name + "'");
        }
        requireCount(name, definition.arguments(), arguments);
        return scope -> {
            List<Object> values =
                    arguments.stream().map(argument -> argument.in(scope)).toList();
            World world = scope.world();
            boolean absent = values.stream()
                    .anyMatch(value ->
                            value == Nothing.NONE || (value instanceof Subject subject && !subject.existsIn(world)));
            return absent ? Nothing.NONE : definition.body().apply(new Arguments(values, world), scope);
        };
    }

    private static void requireCount(String name, int count, List<Expression> arguments) {
        if (arguments.size() != count) {
            throw new BadInputException(
                    "'" + name + "' takes " + English.count(count, "value") + ", not " + arguments.size());
        }
    }

    private static Object inside(@Nullable Topic routine, Scope scope) {
        TimedEvent event = scope.event();
        if (event == null) {
            throw new BadInputException("'inside' belongs in the 'where' of a search for events");
        }
        for (Event outer = event.event().inside(); outer != null; outer = outer.inside()) {
            if (outer.topic().equals(routine)) {
                return new TimedEvent(event.tic(), outer);
            }
        }
        return Nothing.NONE;
    }
}
