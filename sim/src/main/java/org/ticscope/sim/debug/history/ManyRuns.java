package org.ticscope.sim.debug.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.play.World;

/**
 * Plays numbered runs on all cores. The outcome is that of playing them one by one from number 0, on any number of
 * cores: results come in order, and of several failures the lowest is thrown.
 *
 * @param progress asked on the caller's thread before each run that it takes. If it says no, the runs under way are
 *     finished and a {@link CancellationException} is thrown
 */
public record ManyRuns(Progress progress, int threads) {
    public ManyRuns(Progress progress) {
        this(progress, Runtime.getRuntime().availableProcessors());
    }

    /** Every run's result. */
    public <T> List<T> all(int count, IntFunction<T> run) {
        return new Batch<T>(count, number -> Optional.of(run.apply(number)), false).play();
    }

    /** The same, where each run has its own copy of a world that nobody is running. */
    public <T> List<T> onCopies(World start, int count, BiFunction<World, Integer, T> run) {
        return all(count, number -> run.apply(start.copy(), number));
    }

    /** The result of the lowest run that has one. Runs after it may never be played. */
    public <T> Optional<T> first(int count, IntFunction<Optional<T>> run) {
        return new Batch<>(count, run, true).play().stream().findFirst();
    }

    /** Puts a copy at a position in the random table, and moves the extensions' stream by as much. */
    public static World atRandomIndex(World copy, int index) {
        copy.extensions.randomIndex = (copy.extensions.randomIndex + index - copy.randomIndex) & (RandomTable.SIZE - 1);
        copy.randomIndex = index;
        return copy;
    }

    /** Numbers are taken in order, so every run below one that ends the batch has been taken, and will be finished. */
    private final class Batch<T> {
        private final int count;
        private final IntFunction<Optional<T>> run;
        private final boolean oneIsEnough;
        private final AtomicInteger next = new AtomicInteger();
        private final ConcurrentNavigableMap<Integer, Supplier<T>> outcomes = new ConcurrentSkipListMap<>();
        private volatile boolean over;

        Batch(int count, IntFunction<Optional<T>> run, boolean oneIsEnough) {
            this.count = count;
            this.run = run;
            this.oneIsEnough = oneIsEnough;
        }

        List<T> play() {
            List<CompletableFuture<Void>> helpers = new ArrayList<>();
            try {
                askToGoOn();
                for (int i = 1; i < Math.min(threads, count); i++) {
                    helpers.add(CompletableFuture.runAsync(this::playTheRest, Batch::onNewThread));
                }
                while (playNext()) {
                    askToGoOn();
                }
            } finally {
                over = true;
                helpers.forEach(CompletableFuture::join);
            }
            return outcomes.values().stream()
                    .limit(oneIsEnough ? 1 : count)
                    .map(Supplier::get)
                    .toList();
        }

        private void askToGoOn() {
            int taken = next.get();
            if (taken < count && !progress.keepGoing((double) taken / count)) {
                throw new CancellationException();
            }
        }

        private void playTheRest() {
            boolean more = true;
            while (more) {
                more = playNext();
            }
        }

        private boolean playNext() {
            int number = over ? count : next.getAndUpdate(taken -> taken < count ? taken + 1 : count);
            if (number >= count) {
                return false;
            }
            try {
                Optional<T> result = run.apply(number);
                result.ifPresent(found -> outcomes.put(number, () -> found));
                if (oneIsEnough && result.isPresent()) {
                    over = true;
                }
            } catch (RuntimeException | Error failure) {
                over = true;
                outcomes.put(number, () -> {
                    throw failure;
                });
            }
            return !over;
        }

        /** Not a shared pool, in which one slow batch would hold up every other. */
        private static void onNewThread(Runnable work) {
            var thread = new Thread(work, "many-runs");
            thread.setDaemon(true);
            thread.start();
        }
    }
}
