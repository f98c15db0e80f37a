package org.ticscope.app.bench;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.debug.words.RunningValue;
import org.ticscope.sim.debug.words.Setting;
import org.ticscope.sim.expression.Parsed;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.expression.Vocabulary;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

/** What a condition costs: in a vocabulary that reads its scope directly, and in the debugger's. */
public final class ExpressionBenchmark {
    private static final int TIMES = 500_000;
    private static final int ROUNDS = 7;

    private ExpressionBenchmark() {}

    public static void main(String[] arguments) {
        var scene = new Setting("scene", Scenario.sketch("@.....z", "z = zombieman facing west name guard"));
        World world = scene.start().run().worldAt(40);
        Mobj guard = scene.scenario().mobj(world, "guard");
        Parsed<Mobj> direct = new Vocabulary<Mobj>()
                .defineName("me", me -> me)
                .defineName("player", me -> world.players[0].mobj)
                .defineMember("health", (owner, me) -> (double) ((Mobj) owner).health)
                .defineFunction(
                        "distance",
                        2,
                        (values, me) -> Position.of((Mobj) values[0]).distanceTo(Position.of((Mobj) values[1])))
                .parse("me.health > 10 and distance(me, player) < 512");
        RunningValue general = RunningValue.of("guard.health > 10 and distance(guard, player) < 512", scene, world);
        report("a vocabulary of its own", () -> direct.holdsIn(guard));
        report("the debugger's vocabulary", () -> Values.isTrue(general.valueIn(world, world.tic)));
    }

    private static void report(String what, BooleanSupplier condition) {
        long[] nanos = new long[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            for (int i = 0; i < TIMES; i++) {
                if (!condition.getAsBoolean()) {
                    throw new IllegalStateException("the condition should hold");
                }
            }
            nanos[round] = (System.nanoTime() - start) / TIMES;
        }
        Arrays.sort(nanos);
        System.out.println("One condition in " + what + ": " + nanos[ROUNDS / 2] + " ns");
    }
}
