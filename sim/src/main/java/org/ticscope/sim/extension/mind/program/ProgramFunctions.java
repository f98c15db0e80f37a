package org.ticscope.sim.extension.mind.program;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.words.ExtraFunction;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.extension.mind.calls.Call;
import org.ticscope.sim.play.World;

/** What the debugger's expressions can ask about a program's work. Each gives 0 for a mobj with no program. */
final class ProgramFunctions {
    private ProgramFunctions() {}

    static List<ExtraFunction> all() {
        return List.of(
                new ExtraFunction(
                        "calls",
                        2,
                        (values, world) -> calls(latestTurn(values, world), Call.named(Values.text(values.get(1))))),
                new ExtraFunction("calls-in-turn", 1, (values, world) ->
                        (double) callsIn(latestTurn(values, world)).count()));
    }

    private static @Nullable RecordedTurn latestTurn(List<Object> values, World world) {
        int mobj = WorldValues.mobj(values.get(0), world).id;
        Minds minds = Minds.in(world);
        Seat seat = minds.seatOf(mobj);
        return seat != null && minds.runner(seat.mind) instanceof ProgramRunner runner
                ? runner.latestTurnOf(mobj)
                : null;
    }

    private static double calls(@Nullable RecordedTurn latest, List<Call> wanted) {
        return (double) Stream.iterate(latest, Objects::nonNull, turn -> turn.before)
                .filter(turn ->
                        turn.cue.mobj() == Objects.requireNonNull(latest).cue.mobj())
                .flatMap(ProgramFunctions::callsIn)
                .filter(wanted::contains)
                .count();
    }

    private static Stream<Call> callsIn(@Nullable RecordedTurn turn) {
        return Stream.ofNullable(turn)
                .flatMap(made -> made.reports.stream())
                .flatMap(report -> report instanceof Report.Asked asked ? Stream.of(asked.call()) : Stream.empty());
    }
}
