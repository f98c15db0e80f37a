package org.ticscope.app.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs long work off the JavaFX thread. Use it on the JavaFX thread. */
public final class Jobs {
    private final List<Job> running = new ArrayList<>();
    private final Executor ui;
    private final Notices notices;

    Jobs(Executor ui, Notices notices) {
        this.ui = ui;
        this.notices = notices;
    }

    public List<Job> running() {
        return List.copyOf(running);
    }

    /**
     * Runs work on a thread of its own, so it must not touch the session. The result comes back on the JavaFX thread
     * unless the job was cancelled; a failure becomes a notice.
     */
    public <T extends @Nullable Object> Job start(String title, Function<Job, T> work, Consumer<T> done) {
        return start(title, work, done, notices::failure);
    }

    public <T extends @Nullable Object> Job start(
            String title, Function<Job, T> work, Consumer<T> done, Consumer<Throwable> failed) {
        return startOn(
                task -> {
                    var thread = new Thread(task, title);
                    thread.setDaemon(true);
                    thread.start();
                },
                title,
                work,
                done,
                failed);
    }

    <T extends @Nullable Object> Job startOn(
            Executor executor, String title, Function<Job, T> work, Consumer<T> done, Consumer<Throwable> failed) {
        var job = new Job(title);
        running.add(job);
        executor.execute(() -> {
            try {
                T result = work.apply(job);
                finish(job, () -> done.accept(result));
            } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
                finish(job, () -> failed.accept(e));
            }
        });
        return job;
    }

    private void finish(Job job, Runnable report) {
        ui.execute(() -> {
            running.remove(job);
            if (!job.isCancelled()) {
                report.run();
            }
        });
    }
}
