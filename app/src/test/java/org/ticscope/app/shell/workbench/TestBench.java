package org.ticscope.app.shell.workbench;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;

/** A workbench with no window, whose callbacks run on the test's thread while it waits. */
public final class TestBench implements AutoCloseable {
    public final Workbench bench;
    private final BlockingQueue<Runnable> callbacks = new LinkedBlockingQueue<>();

    public TestBench(Scenario scenario, Path settingsFolder, Overlay... overlays) {
        bench = new Workbench(
                new Session(GameLoader.open(scenario)),
                View.DEFAULT,
                List.of(overlays),
                new Settings(settingsFolder),
                callbacks::add);
    }

    /** Waits for jobs, and for all that the session's thread has been given. */
    public void settle() {
        runUntil(() -> bench.jobs().running().isEmpty());
        var done = new AtomicBoolean();
        bench.query(session -> true, done::set);
        runUntil(done::get);
    }

    public void runUntil(BooleanSupplier condition) {
        try {
            while (!condition.getAsBoolean()) {
                Objects.requireNonNull(callbacks.poll(60, TimeUnit.SECONDS), "nothing more is happening")
                        .run();
            }
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public void close() {
        bench.close();
    }
}
