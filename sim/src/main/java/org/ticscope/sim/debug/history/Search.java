package org.ticscope.sim.debug.history;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.breakpoint.OnField;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Topic;

/** Runs breakpoints forwards or backwards over a run. It plays copies, so it may be used on any thread. */
public final class Search {
    private final Run run;
    private final List<Breakpoint> breakpoints;

    /** Searches for those of the breakpoints that are enabled. */
    public Search(Run run, List<Breakpoint> breakpoints) {
        this.run = run;
        this.breakpoints = breakpoints.stream().filter(Breakpoint::enabled).toList();
    }

    /** The event that gave a field the value that it has at the cursor; at the earliest, the spawning of its mobj. */
    public static Optional<Hit> lastSet(Run run, Cursor cursor, Subject subject, String field, Progress progress) {
        World world = run.worldAt(cursor);
        var search = new Search(run, List.of(Breakpoint.on(OnField.changes(subject, field), world)));
        return search.backwards(cursor, moment -> !cursor.isBefore(moment), world.level.serial, progress);
    }

    /** The first hit after the cursor, up to the end of a tic. */
    public Optional<Hit> next(Cursor cursor, int lastTic, Progress progress) {
        int first = cursor.ticsDone() + 1;
        List<Hit> found = new ArrayList<>();
        if (first <= lastTic && !breakpoints.isEmpty()) {
            scan(first, lastTic, (tic, tripped) -> {
                if (tripped) {
                    hitsIn(tic).stream()
                            .filter(hit -> cursor.isBefore(hit.cursor()))
                            .findFirst()
                            .ifPresent(found::add);
                }
                return found.isEmpty() && progress.keepGoing((tic - first + 1.0) / (lastTic - first + 1));
            });
        }
        return found.stream().findFirst();
    }

    /** The last hit before the cursor. */
    public Optional<Hit> previous(Cursor cursor, Progress progress) {
        return backwards(cursor, moment -> moment.isBefore(cursor), 0, progress);
    }

    /** Every hit in one tic, in order. */
    public List<Hit> hitsIn(int tic) {
        var watch = new Watch(breakpoints, true);
        replayUntilHalt(tic, tic, watch);
        return watch.hits();
    }

    /** Play runs only forwards, so this scans from each keyframe to the next, the latest stretch first. */
    private Optional<Hit> backwards(Cursor cursor, Predicate<Cursor> wanted, int earliestLevel, Progress progress) {
        int last = cursor.tic();
        while (last >= 1 && !breakpoints.isEmpty() && progress.keepGoing(1 - (double) last / cursor.tic())) {
            int first = run.keyframeTic(last - 1) + 1;
            Deque<Integer> tics = new ArrayDeque<>();
            scan(first, last, (tic, tripped) -> !tripped || tics.offerFirst(tic));
            for (int tic : tics) {
                Optional<Hit> hit = hitsIn(tic).stream()
                        .filter(each -> wanted.test(each.cursor()))
                        .reduce((earlier, later) -> later);
                if (hit.isPresent()) {
                    return hit;
                }
            }
            last = earliestLevel > 1 && run.worldAt(first - 1).level.serial < earliestLevel ? 0 : first - 1;
        }
        return Optional.empty();
    }

    /** Told after each tic whether anything tripped in it. False ends the scan. */
    private interface TicVerdict {
        boolean after(int tic, boolean tripped);
    }

    private void scan(int first, int last, TicVerdict verdict) {
        var watch = new Watch(breakpoints, false);
        var observer = new Observer() {
            int current;

            @Override
            public boolean marksOnly() {
                return watch.marksOnly();
            }

            @Override
            public void beginTic(World world, int tic) {
                current = tic;
                watch.beginTic(world, tic);
            }

            @Override
            public void on(EventKind kind, Topic topic, boolean outcome, int a, int b, int c, int d, int e, int f) {
                watch.on(kind, topic, outcome, a, b, c, d, e, f);
            }

            @Override
            public boolean endTic(World world, int tic) {
                return watch.endTic(world, tic)
                        && verdict.after(tic, !watch.hits().isEmpty());
            }
        };
        if (!replayUntilHalt(first, last, observer) && !watch.hits().isEmpty()) {
            verdict.after(observer.current, true);
        }
    }

    /** False if a halt cut the replay short. What happened before the halt still counts. */
    private boolean replayUntilHalt(int first, int last, Observer observer) {
        try {
            run.replay(first, last, observer);
            return true;
        } catch (HaltException halt) {
            return false;
        }
    }
}
