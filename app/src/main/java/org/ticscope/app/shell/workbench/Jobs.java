package org.ticscope.app.shell.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs long work off the JavaFX thread. Each job ends as done, failed or cancelled. Use it on the JavaFX thread. */
public final class Jobs {
    private final List<Job> running = new ArrayList<>();
    private final Executor ui;

    Jobs(Executor ui) {
        this.ui = ui;
    }

    public List<Job> running() {
        return List.copyOf(running);
    }

    <T extends @Nullable Object> Job start(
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
        Runnable task = () -> {
            try {
                T result = work.apply(job);
                finish(job, Job.Ending.DONE, () -> done.accept(result));
            } catch (CancellationException e) {
                job.cancel();
                finish(job, Job.Ending.CANCELLED, () -> {});
            } catch (Throwable e) {
                finish(job, Job.Ending.FAILED, () -> failed.accept(e));
            }
        };
        try {
            executor.execute(task);
        } catch (RuntimeException | OutOfMemoryError noThread) {
            finish(job, Job.Ending.FAILED, () -> failed.accept(noThread));
        }
        return job;
    }

    private void finish(Job job, Job.Ending ending, Runnable report) {
        ui.execute(() -> {
            running.remove(job);
            boolean cancelled = job.isCancelled();
            try {
                if (!cancelled) {
                    report.run();
                }
            } finally {
                job.end(cancelled ? Job.Ending.CANCELLED : ending);
            }
        });
    }
}
