package org.ticscope.sim.debug.senses;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.movement.Intercepts;
import org.ticscope.sim.play.movement.TracePurpose;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;

/**
 * One call of P_PathTraverse, as far as it has got.
 *
 * @param entries in the order in which they were collected
 * @param stop the entry that ended it, if one has
 * @param stalled whether the walk stuck in a cell, and so collected its things again and again
 */
public record Trace(
        CellSearch search, List<Entry> entries, @Nullable Entry stop, boolean stalled) {
    /**
     * A line or thing that the ray crosses.
     *
     * @param number its place in the array, from 1
     * @param visit its place among those visited, from 1, or 0 if it has not been
     * @param fraction how far along the ray it lies, in fixed point
     * @param thing a mobj's id, or 0 for a line
     * @param step the event that added it
     * @param reason why it let the trace pass or stopped it
     */
    public record Entry(int number, int visit, int fraction, int line, int thing, int step, Reason reason) {
        public Subject subject() {
            return thing != 0 ? Subject.mobj(thing) : Subject.line(line);
        }

        public boolean overflows() {
            return number > Intercepts.CAPACITY;
        }
    }

    public static Trace of(Excerpt call) {
        Map<Integer, Integer> visits = new HashMap<>();
        Map<Integer, Reason> reasons = new HashMap<>();
        int latest = 0;
        for (Event event : call.events()) {
            if (event.topic() == Fact.INTERCEPT_VISITED) {
                latest = event.get("entry");
                visits.putIfAbsent(latest, visits.size() + 1);
                reasons.put(latest, Reason.untested(call, event));
            } else if (event.kind() == EventKind.TEST) {
                Reason tested = Reason.of(event);
                if (tested != null) {
                    reasons.put(latest, tested);
                }
            }
        }
        List<Entry> entries = call.about(Fact.INTERCEPT_ADDED).stream()
                .map(added -> new Entry(
                        added.get("entry"),
                        visits.getOrDefault(added.get("entry"), 0),
                        added.get("fraction"),
                        added.get("line"),
                        added.get("thing"),
                        added.step(),
                        reasons.getOrDefault(added.get("entry"), Reason.NONE)))
                .toList();
        boolean stopped = call.finished() && !call.outcome() && latest > 0 && latest <= entries.size();
        return new Trace(
                CellSearch.of(call),
                entries,
                stopped ? entries.get(latest - 1) : null,
                !call.about(Fact.WALK_STALLED).isEmpty());
    }

    public Excerpt call() {
        return search.call();
    }

    public TracePurpose purpose() {
        return TracePurpose.values()[call().start().get("purpose")];
    }

    /** How far it has got, as a fraction: to its end, to what stopped it, or to the entry being visited. */
    public int reach() {
        if (call().finished() && call().outcome()) {
            return Fixed.ONE;
        }
        return entries.stream()
                .filter(entry -> entry.visit() > 0)
                .mapToInt(Entry::fraction)
                .max()
                .orElse(0);
    }

    public boolean overflows() {
        return entries.size() > Intercepts.CAPACITY;
    }

    /** The entries that have been visited, in that order. */
    public List<Entry> visited() {
        return entries.stream()
                .filter(entry -> entry.visit() > 0)
                .sorted(Comparator.comparingInt(Entry::visit))
                .toList();
    }

    /** Where a fraction lies on the ray, in map units. */
    public double xAt(int fraction) {
        return along(call().start().get("fromX"), call().start().get("toX"), fraction);
    }

    public double yAt(int fraction) {
        return along(call().start().get("fromY"), call().start().get("toY"), fraction);
    }

    public double distanceAt(int fraction) {
        return Math.hypot(xAt(fraction) - xAt(0), yAt(fraction) - yAt(0));
    }

    private static double along(int from, int to, int fraction) {
        return Fixed.toDouble(from) + Fixed.toDouble(to - from) * Fixed.toDouble(fraction);
    }
}
