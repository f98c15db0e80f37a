package org.ticscope.app.bench;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.ticscope.app.cli.WorldFlags;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.load.Game;

/** Measures what history costs on one demo, and how quickly it goes back. Its arguments are a WORLD. */
public final class HistoryBenchmark {
    private static final int ROUNDS = 13;
    private static final int SAMPLES = 200;

    private HistoryBenchmark() {}

    public static void main(String[] args) {
        Game game = WorldFlags.open(args);
        System.out.printf("%s: %d tics%n", game.title(), game.ticCount());
        // The first round of each warms up, and rounds alternate so that a drift in the machine's speed touches both.
        double[] plain = new double[ROUNDS];
        double[] kept = new double[ROUNDS];
        for (int round = -1; round < ROUNDS; round++) {
            plain[Math.max(0, round)] = millisAfterCollecting(() -> ReplayBenchmark.play(game));
            kept[Math.max(0, round)] = millisAfterCollecting(() -> readThrough(game));
        }
        System.out.printf("plain play    median %8.1f ms%n", percentile(plain, 50));
        double[] extra = IntStream.range(0, ROUNDS)
                .mapToDouble(round -> 100 * (kept[round] / plain[round] - 1))
                .toArray();
        System.out.printf(
                "with history  median %8.1f ms   round by round: median %+.0f%%, quartiles %+.0f%% and %+.0f%%%n",
                percentile(kept, 50), percentile(extra, 50), percentile(extra, 25), percentile(extra, 75));

        long before = heapInUse();
        Session session = readThrough(game);
        long after = heapInUse();
        System.out.printf(
                "memory        %.0f MB of history, %.0f MB of live heap in all; %d marks%n",
                (after - before) / 1e6, after / 1e6, session.branch().marks().size());

        var random = new Random(1);
        IntConsumer wander = sample -> session.seek(1 + random.nextInt(session.end()));
        report("seek", sample -> {}, sample -> {
            wander.accept(sample);
            session.frame();
        });
        report("step back", wander, sample -> {
            session.stepBack();
            session.frame();
        });
        report("inside a tic", wander, sample -> {
            session.seek(new Cursor(session.cursor().tic(), 20));
            session.frame();
        });
    }

    private static Session readThrough(Game game) {
        var session = new Session(game);
        boolean more = true;
        while (more) {
            more = session.readAhead();
        }
        return session;
    }

    private static void report(String name, IntConsumer prepare, IntConsumer measured) {
        double[] times = IntStream.range(0, SAMPLES)
                .mapToDouble(sample -> {
                    prepare.accept(sample);
                    return millis(() -> measured.accept(sample));
                })
                .toArray();
        System.out.printf(
                "%-13s median %8.1f ms   95%% %.1f ms   worst %.1f ms%n",
                name, percentile(times, 50), percentile(times, 95), percentile(times, 100));
    }

    private static double millisAfterCollecting(Runnable work) {
        heapInUse();
        return millis(work);
    }

    private static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    private static double percentile(double[] values, int percent) {
        return Arrays.stream(values).sorted().toArray()[(values.length - 1) * percent / 100];
    }

    private static long heapInUse() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
