package org.ticscope.app.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.ticscope.app.cli.WorldFlags;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;

/** The processor time of playing a demo in a warm JVM, and of copying its last world. Its arguments are a WORLD. */
public final class ReplayBenchmark {
    private static final int WARM_UP = 2;
    private static final int ROUNDS = 5;
    private static final int COPIES = 500;
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

    private ReplayBenchmark() {}

    public static void main(String[] args) {
        Game game = WorldFlags.open(args);
        double playing = medianSeconds(() -> play(game));
        World last = play(game);
        double copying = medianSeconds(() -> {
            for (int copy = 0; copy < COPIES; copy++) {
                last.copy();
            }
        });
        System.out.printf(
                Locale.ROOT,
                "ticscope, warm: %.2f s of processor time; %.0f microseconds to copy a world of %d thinkers%n",
                playing,
                copying * 1e6 / COPIES,
                last.level.thinkers.size());
    }

    static World play(Game game) {
        World world = game.start();
        while (world.tic < game.ticCount()) {
            world.tick(game.commands(world.tic));
        }
        return world;
    }

    private static double medianSeconds(Runnable work) {
        return DoubleStream.generate(() -> {
                    long start = CLOCK.getCurrentThreadCpuTime();
                    work.run();
                    return (CLOCK.getCurrentThreadCpuTime() - start) / 1e9;
                })
                .limit(WARM_UP + ROUNDS)
                .skip(WARM_UP)
                .sorted()
                .toArray()[ROUNDS / 2];
    }
}
