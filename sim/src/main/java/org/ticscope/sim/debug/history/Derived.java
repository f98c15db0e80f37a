package org.ticscope.sim.debug.history;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one value that was worked out from a run, for as long as the tics that it came from stay as they were: on any
 * branch, and whatever is done later. Any thread may use it.
 */
public final class Derived<T> {
    private record Kept<T>(Run run, int lastTic, Object question, T value) {}

    private volatile @Nullable Kept<T> kept;

    /**
     * Replaces what was kept.
     *
     * @param lastTic the last that the value depends on, with its edits
     * @param question whatever else it depends on, compared by {@code equals}
     */
    public void keep(Run run, int lastTic, Object question, T value) {
        kept = new Kept<>(run, lastTic, question, value);
    }

    public void forget() {
        kept = null;
    }

    /** The kept value, unless it is stale for this run or answers another question. */
    public Optional<T> in(Run run, Object question) {
        return Optional.ofNullable(kept)
                .filter(known -> known.question.equals(question) && known.run.partsFrom(run) > known.lastTic)
                .map(Kept::value);
    }

    /** The kept value, or else a new one, which is then kept. */
    public T get(Run run, int lastTic, Object question, Supplier<T> work) {
        return in(run, question).orElseGet(() -> {
            T value = work.get();
            keep(run, lastTic, question, value);
            return value;
        });
    }
}
