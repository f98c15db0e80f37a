package org.ticscope.app.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Locale;
import org.ticscope.app.cli.WorldArguments;
import org.ticscope.sim.debug.edit.BrainFile;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.load.GameLoader;

/** The processor time of playing minds with history, and of making each tic's frame. Arguments are a scenario and WHO=FILE. */
public final class MindFileBenchmark {
    private static final int WARM_UP = 140;
    private static final int TICS = 350;

    private MindFileBenchmark() {}

    public static void main(String[] args) {
        var session = new Session(GameLoader.open(WorldArguments.parse(List.of(args[0]))));
        session.switchTo(new Inputs(BrainFile.giving(session.game(), List.of(args[1])), null), 0, false);
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long playing = 0;
        long framing = 0;
        for (int tic = -WARM_UP; tic < TICS; tic++) {
            long start = clock.getCurrentThreadCpuTime();
            session.advance();
            long played = clock.getCurrentThreadCpuTime();
            session.frame();
            if (tic >= 0) {
                playing += played - start;
                framing += clock.getCurrentThreadCpuTime() - played;
            }
        }
        System.out.printf(
                Locale.ROOT,
                "processor ms up to tic %d: %.1f a tic, %.1f a frame%n",
                session.cursor().tic(),
                playing / 1e6 / TICS,
                framing / 1e6 / TICS);
    }
}
