package org.ticscope.app.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.Locale;
import org.ticscope.app.cli.WorldFlags;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;

/** Compares the processor time of two scenarios: one whose monsters can reach the player, and one whose cannot. */
public final class DeadEndBenchmark {
    private static final int TICS = 60 * World.TICS_PER_SECOND;
    private static final int WARM_UP_ROUNDS = 3;
    private static final int ROUNDS = 9;

    private DeadEndBenchmark() {}

    public static void main(String[] args) {
        Game open = WorldFlags.open("--scenario", args[0]);
        Game caged = WorldFlags.open("--scenario", args[1]);
        double[] openMillis = new double[ROUNDS];
        double[] cagedMillis = new double[ROUNDS];
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            openMillis[Math.max(round, 0)] = play(open);
            cagedMillis[Math.max(round, 0)] = play(caged);
        }
        System.out.printf(
                Locale.ROOT,
                "open %.0f ms, caged %.0f ms, ratio %.2f%n",
                median(openMillis),
                median(cagedMillis),
                median(cagedMillis) / median(openMillis));
    }

    /** Each play is of a new world, which has to work out its graph and its dead ends. */
    private static double play(Game game) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        World world = game.start();
        long start = threads.getCurrentThreadCpuTime();
        while (world.tic < TICS) {
            world.tick();
        }
        return (threads.getCurrentThreadCpuTime() - start) / 1e6;
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
