package org.ticscope.app.features.trackers;

import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.ticscope.sim.debug.history.Derived;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.watch.TrackerLog;

/** Works the trackers out on a thread of its own, in slices, so that a long run's plots grow as they are played. */
final class TrackerWorker {
    private static final long SLICE_NANOS = 50_000_000;

    /** Its thread ends when it is idle. A waiting frame gives way to a later one. */
    private final ThreadPoolExecutor thread = new ThreadPoolExecutor(
            0,
            1,
            2,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(1),
            task -> {
                var worker = new Thread(task, "Trackers");
                worker.setDaemon(true);
                return worker;
            },
            new ThreadPoolExecutor.DiscardOldestPolicy());

    private final Derived<TrackerLog> kept = new Derived<>();
    private final Consumer<List<TrackerLog.Series>> done;
    private final Consumer<Throwable> failed;

    /** Both are called on the JavaFX thread. */
    TrackerWorker(Consumer<List<TrackerLog.Series>> done, Consumer<Throwable> failed) {
        this.done = done;
        this.failed = failed;
    }

    /** The last tic that the plots span. */
    static int endOf(Frame frame) {
        return Math.max(1, Math.max(frame.branch().end(), frame.cursor().tic()));
    }

    void ask(Frame frame) {
        thread.execute(() -> {
            try {
                follow(frame);
            } catch (RuntimeException | OutOfMemoryError e) {
                kept.forget();
                Platform.runLater(() -> failed.accept(e));
            }
        });
    }

    private void follow(Frame frame) {
        Run run = frame.run();
        List<String> trackers = frame.notes().trackers();
        TrackerLog log = kept.in(run, trackers).orElseGet(() -> new TrackerLog(run, trackers));
        boolean more;
        do {
            long deadline = System.nanoTime() + SLICE_NANOS;
            more = !trackers.isEmpty() && log.extend(run, endOf(frame), share -> System.nanoTime() < deadline);
            kept.keep(run, log.lastTic(), trackers, log);
            List<TrackerLog.Series> series = log.seenFrom(frame.world());
            Platform.runLater(() -> done.accept(series));
        } while (more && thread.getQueue().isEmpty());
    }
}
