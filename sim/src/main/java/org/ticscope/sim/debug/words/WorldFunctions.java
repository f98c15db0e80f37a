package org.ticscope.sim.debug.words;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.expression.Vocabulary;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Plugins;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Topic;
import org.ticscope.sim.text.Spelling;

/** The functions that look at a world, other than searches for events. */
record WorldFunctions(Vocabulary<Scope> vocabulary) {

    @SuppressWarnings("ArrayRecordComponent")
    private record Arguments(Object[] values, World world) {
        Object get(int i) {
            return values[i];
        }

        double number(int i) {
            return Values.number(get(i));
        }

        int whole(int i, int min, int max) {
            return Values.whole(get(i), min, max);
        }

        Position spot(int i) {
            return WorldValues.spot(get(i), world);
        }

        int east() {
            return spot(1).fixedX() - spot(0).fixedX();
        }

        int north() {
            return spot(1).fixedY() - spot(0).fixedY();
        }
    }

    void defineAll() {
        define("point", 2, (a, scope) -> new Position(a.number(0), a.number(1)));
        define("distance", 2, (a, scope) -> a.spot(0).distanceTo(a.spot(1)));
        define("rough-distance", 2, (a, scope) -> Fixed.toDouble(Fixed.roughDistance(a.east(), a.north())));
        define("bearing", 2, (a, scope) -> Angle.toDegrees(Angle.of(a.east(), a.north())));
        define(
                "turn",
                2,
                (a, scope) -> Math.IEEEremainder(WorldValues.degrees(a.get(1)) - WorldValues.degrees(a.get(0)), 360));
        define("compass", 1, (a, scope) -> WorldValues.direction(Math.floorMod(Math.round(a.number(0) / 45), 8)));
        define("degrees", 1, (a, scope) -> WorldValues.degrees(a.get(0)));
        define("sees", 2, (a, scope) -> {
            World copy = a.world().copy();
            scope.budget().spend(10L * copy.level.thinkers.size() + copy.level.map.lines.length);
            return copy.sight.canSee(WorldValues.mobj(a.get(0), copy), WorldValues.mobj(a.get(1), copy));
        });
        define("mobj", 1, (a, scope) -> WorldValues.thinker(Values.bits(a.get(0))));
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
        define(
                "contains",
                2,
                (a, scope) -> a.get(0) != Nothing.NONE
                        && Spelling.key(Values.text(a.get(0))).contains(Spelling.key(Values.text(a.get(1)))));
        defineForCrowd("centre", Crowd::centre);
        defineForCrowd("spread", Crowd::spread);
        defineForCrowd("spacing", Crowd::spacing);
        defineForCrowd("alignment", Crowd::alignment);
        for (ExtraFunction extra : Plugins.parts(ExtraFunction.class)) {
            define(extra.name(), extra.arguments(), (a, scope) -> extra.body().apply(List.of(a.values()), a.world()));
        }
    }

    private void defineForCrowd(String name, Function<Crowd, Object> measure) {
        define(name, 1, (a, scope) -> {
            Crowd crowd = Crowd.of(Members.type(Values.text(a.get(0))), a.world());
            scope.budget().spend((long) crowd.members().size() * crowd.members().size());
            return measure.apply(crowd);
        });
    }

    private void define(String name, int arguments, BiFunction<Arguments, Scope, Object> body) {
        vocabulary.defineFunction(
                name, arguments, (values, scope) -> body.apply(new Arguments(values, scope.world()), scope));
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
