package org.ticscope.app.features.futures;

import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.future.Futures;
import org.ticscope.sim.input.BadInputException;

/** Plays futures on a thread of its own, so that a slow one holds up neither play nor the window. The latest question wins. */
final class Forecaster {
    /** A question that has been overtaken has this long to give its first answer, or a steady drag would never see one. */
    private static final long GRACE_NANOS = 120_000_000;

    private final Runnable answered;
    private final Consumer<Throwable> failed;
    private volatile @Nullable Futures asked;
    private @Nullable Futures taken;
    private @Nullable Outlook latest;
    private boolean working;
    private boolean awaited;

    /** Both are told on the forecaster's thread. */
    Forecaster(Runnable answered, Consumer<Throwable> failed) {
        this.answered = answered;
        this.failed = failed;
    }

    /** The answer, if it comes within so many milliseconds, or else the last one to an earlier question. */
    synchronized @Nullable Outlook ask(Futures futures, long patience) {
        Futures before = asked;
        if (before == null || !before.asksTheSameAs(futures)) {
            asked = futures;
            if (!working) {
                working = true;
                var thread = new Thread(this::work, "futures");
                thread.setDaemon(true);
                thread.start();
            }
            await(futures, TimeUnit.MILLISECONDS.toNanos(patience));
        }
        return latest != null && latest.futures().isOfTheLevelOf(futures) ? latest : null;
    }

    synchronized void cancel() {
        asked = null;
        latest = null;
    }

    private synchronized void await(Futures futures, long nanos) {
        long deadline = System.nanoTime() + nanos;
        awaited = true;
        try {
            while ((latest == null || latest.futures() != futures) && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
        awaited = false;
    }

    private void work() {
        for (Futures futures = take(); futures != null; futures = take()) {
            try {
                answer(futures);
            } catch (CancellationException | BadInputException overtakenOrUnreachable) {
                // There is nothing to show for this question.
            } catch (RuntimeException | Error fault) {
                failed.accept(fault);
            }
        }
    }

    private synchronized @Nullable Futures take() {
        Futures next = asked == taken ? null : asked;
        taken = asked;
        working = next != null;
        return next;
    }

    private void answer(Futures futures) {
        long began = System.nanoTime();
        BooleanSupplier current = () -> asked == futures;
        BooleanSupplier inGrace = () -> asked == futures || (asked != null && System.nanoTime() - began < GRACE_NANOS);
        Outlook outlook = Outlook.begun(futures, inGrace);
        if (System.nanoTime() - began > GRACE_NANOS / 8) {
            // The fan will be slow too, so it is not waited for.
            publish(outlook);
            inGrace = current;
        }
        outlook = outlook.withFirstRuns(inGrace);
        publish(outlook);
        while (!outlook.isComplete()) {
            outlook = outlook.upTo(4 * outlook.fan().size(), current);
            publish(outlook);
        }
    }

    private synchronized void publish(Outlook outlook) {
        if (asked != null) {
            latest = outlook;
            notifyAll();
            if (!awaited) {
                answered.run();
            }
        }
    }
}
