package org.ticscope.app.shell.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** Long work under way. The work reports to it from any thread, and the window shows it with a button to cancel. */
public final class Job {
    /** How a job ended. */
    public enum Ending {
        DONE,
        FAILED,
        CANCELLED
    }

    private final List<Consumer<Ending>> listeners = new ArrayList<>();
    private final String title;
    private final long started = System.nanoTime();
    private volatile double progress = -1;
    private volatile boolean cancelled;

    Job(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** From 0 to 1, or negative while it is not known. */
    public double progress() {
        return progress;
    }

    /** Reports progress, and ends the work with a {@link CancellationException} if it has been cancelled. */
    public void progress(double share) {
        progress = share;
        if (cancelled) {
            throw new CancellationException();
        }
    }

    /** Reports progress, and answers whether to go on. */
    public boolean proceed(double share) {
        progress = share;
        return !cancelled;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    public void cancel() {
        cancelled = true;
    }

    /**
     * Tells this, on the JavaFX thread, how the job ended, after its result or failure has been handed over. Whoever
     * holds a control back while a job runs lets go of it here. Call it as the job is started.
     */
    public Job whenEnded(Consumer<Ending> listener) {
        listeners.add(listener);
        return this;
    }

    void end(Ending ending) {
        listeners.forEach(listener -> listener.accept(ending));
    }

    public long elapsedMillis() {
        return (System.nanoTime() - started) / 1_000_000;
    }
}
