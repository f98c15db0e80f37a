package org.ticscope.app.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.ticscope.app.cli.WorldFlags;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;

/**
 * The processor time of playing a demo in a warm JVM, in turns with a port so that both meet the same drift; and that of
 * copying its last world. Its arguments are the port's shell command and a WORLD.
 */
public final class ReplayBenchmark {
    private static final int WARM_UP = 2;
    private static final int ROUNDS = 9;
    private static final int COPIES = 500;
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

    private ReplayBenchmark() {}

    private record Round(double ours, double theirs, double copying) {}

    public static void main(String[] args) throws IOException {
        Game game = WorldFlags.open(Arrays.copyOfRange(args, 1, args.length));
        World last = play(game);
        List<Round> rounds = new ArrayList<>();
        for (int round = 0; round < WARM_UP + ROUNDS; round++) {
            rounds.add(new Round(
                    seconds(() -> play(game)),
                    secondsOfCommand(args[0]),
                    seconds(() -> IntStream.range(0, COPIES).forEach(copy -> last.copy()))));
        }
        double[] ratios = sorted(rounds, round -> round.ours / round.theirs);
        System.out.printf(
                Locale.ROOT,
                "warm, %.2f s of processor time against the port's %.2f s: ratio %.2f (%.2f to %.2f); %.0f microseconds to copy a world of %d thinkers%n",
                sorted(rounds, Round::ours)[ROUNDS / 2],
                sorted(rounds, Round::theirs)[ROUNDS / 2],
                ratios[ROUNDS / 2],
                ratios[0],
                ratios[ROUNDS - 1],
                sorted(rounds, Round::copying)[ROUNDS / 2] * 1e6 / COPIES,
                last.level.thinkers.size());
    }

    static World play(Game game) {
        World world = game.start();
        while (world.tic < game.ticCount()) {
            world.tick(game.commands(world.tic));
        }
        return world;
    }

    private static double[] sorted(List<Round> rounds, ToDoubleFunction<Round> figure) {
        return rounds.stream().skip(WARM_UP).mapToDouble(figure).sorted().toArray();
    }

    private static double seconds(Runnable work) {
        long start = CLOCK.getCurrentThreadCpuTime();
        work.run();
        return (CLOCK.getCurrentThreadCpuTime() - start) / 1e9;
    }

    /** Java cannot read the processor time of a process that has ended, so the shell does. */
    private static double secondsOfCommand(String command) throws IOException {
        String timed = "LC_ALL=C TIMEFORMAT='%U %S'; time ({ " + command + "; } >/dev/null 2>&1)";
        Process shell = new ProcessBuilder("bash", "-c", timed).start();
        try (BufferedReader output = shell.errorReader()) {
            return Arrays.stream(output.readLine().split(" "))
                    .mapToDouble(Double::parseDouble)
                    .sum();
        }
    }
}
