package org.ticscope.app.features.futures;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.ticscope.sim.debug.future.Forecast;
import org.ticscope.sim.debug.future.Futures;

/**
 * The futures that have been played so far.
 *
 * @param fan its first runs, in order
 */
record Outlook(Futures futures, Forecast actual, List<Forecast> fan) {
    /** Enough to show the fan's shape while something is dragged. */
    private static final int FIRST_RUNS = 16;

    static Outlook begun(Futures futures, BooleanSupplier wanted) {
        return new Outlook(futures, futures.actual(wanted), List.of());
    }

    int size() {
        return futures.plan().runs() > 1 && futures.plan().watched() != 0
                ? futures.plan().runs()
                : 0;
    }

    boolean isComplete() {
        return fan.size() == size();
    }

    Outlook withFirstRuns(BooleanSupplier wanted) {
        return upTo(FIRST_RUNS, wanted);
    }

    Outlook upTo(int runs, BooleanSupplier wanted) {
        List<Forecast> more = futures.fan(fan.size(), Math.min(runs, size()), wanted);
        return new Outlook(
                futures, actual, Stream.concat(fan.stream(), more.stream()).toList());
    }
}
