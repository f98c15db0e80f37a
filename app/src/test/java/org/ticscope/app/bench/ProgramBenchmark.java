package org.ticscope.app.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.ticscope.sim.debug.edit.BrainFile;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.SetMind;
import org.ticscope.sim.extension.mind.program.Programs;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;

/** A program in a session: running, replaying from its recording, and rerunning once it has been saved. Takes a scene and a program for its imps. */
public final class ProgramBenchmark {
    private static final int TICS = 700;
    private static final int RERUN_TIC = 175;
    private static final int SAVES = 9;
    private static final int WARM_UP_SAVES = 2;

    private ProgramBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Game game = GameLoader.open(WorldSpec.ofScenario(arguments[0]));
        Path file = Path.of(arguments[1]);
        var inputs = new Inputs(BrainFile.giving(game, List.of("imp=" + file)), null);
        var session = new Session(game, inputs);
        playTo(session, TICS);
        report("Running", () -> playTo(session, 2 * TICS));
        report("Replaying", () -> playTo(new Session(game, inputs), TICS));

        long[] millis = new long[SAVES];
        for (int save = -WARM_UP_SAVES; save < SAVES; save++) {
            long start = System.nanoTime();
            MindSource saved = MindSource.of(file, Files.readString(file) + "\n".repeat(save + 9));
            Programs.allow(saved);
            session.revise(new SetMind(saved), change -> change instanceof SetMind);
            playTo(session, RERUN_TIC);
            millis[Math.max(0, save)] = (System.nanoTime() - start) / 1_000_000;
        }
        Arrays.sort(millis);
        System.out.printf(
                "From saving to tic %d: median %d ms, worst %d ms%n", RERUN_TIC, millis[SAVES / 2], millis[SAVES - 1]);
    }

    private static void playTo(Session session, int tic) {
        session.seek(tic);
        if (session.halt() != null) {
            throw new IllegalStateException(String.valueOf(session.halt()));
        }
    }

    private static void report(String what, Runnable play) {
        long start = System.nanoTime();
        long workBefore = work();
        play.run();
        System.out.printf(
                "%s: %.0f tics/s, with %.2f ms of processor time a tic%n",
                what, TICS * 1e9 / (System.nanoTime() - start), (work() - workBefore) / 1e6 / TICS);
    }

    /** Of this thread and the programs' processes, in nanoseconds. */
    private static long work() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime()
                + ProcessHandle.current()
                        .children()
                        .mapToLong(child -> child.info()
                                .totalCpuDuration()
                                .orElse(Duration.ZERO)
                                .toNanos())
                        .sum();
    }
}
