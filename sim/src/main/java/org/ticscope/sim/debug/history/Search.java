package org.ticscope.sim.debug.history;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.breakpoint.OnField;
import org.ticscope.sim.debug.breakpoint.Trigger;
import org.ticscope.sim.debug.breakpoint.TriggerWatch;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Routine;

/** Finds the next or the last event of some kind in a run. It plays copies, and belongs to one thread at a time. */
public final class Search {
    /** Most of what is looked for happened within a monster's last few states. */
    private static final int FIRST_WINDOW = 12;

    /** Ids start again with each level, so a search for something that has one ends here. */
    private static final Breakpoint LEVEL_START =
            unlisted((world, event) -> event.is(Routine.LOAD_LEVEL) && world.tic > 0);

    private final List<Breakpoint> breakpoints;
    private Run run;

    /** Searches for those of the breakpoints that are enabled. */
    public Search(Run run, List<Breakpoint> breakpoints) {
        this.run = run;
        this.breakpoints = breakpoints.stream().filter(Breakpoint::enabled).toList();
    }

    /** Searches for any event that passes a test, without crossing into another level. */
    public static Search onLevel(Run run, Predicate<Event> wanted) {
        return new Search(run, List.of(LEVEL_START, unlisted((world, event) -> wanted.test(event))));
    }

    /** The event that gave a field the value that it has at the cursor; at the earliest, the spawning of its mobj. */
    public static Optional<Hit> lastSet(Run run, Cursor cursor, Subject subject, String field, Progress progress) {
        Breakpoint changes = Breakpoint.on(OnField.changes(subject, field), run.worldAt(cursor));
        return new Search(run, List.of(LEVEL_START, changes)).last(Cursor.START, cursor, progress);
    }

    /** The same run, with a keyframe just before what was last found. */
    public Run run() {
        return run;
    }

    /** The first hit after the cursor, up to the end of a tic. */
    public Optional<Hit> next(Cursor cursor, int lastTic, Progress progress) {
        List<Hit> found = new ArrayList<>();
        forEachTicWithHits(cursor.ticsDone() + 1, lastTic, progress, tic -> {
            hitsIn(tic).stream().filter(hit -> cursor.isBefore(hit.cursor())).forEach(found::add);
            return found.isEmpty();
        });
        return found.stream().findFirst().filter(hit -> hit.breakpoint() != LEVEL_START);
    }

    /** The last hit before the cursor. */
    public Optional<Hit> previous(Cursor cursor, Progress progress) {
        return backwards(1, cursor.tic(), moment -> moment.isBefore(cursor), progress);
    }

    /** The last hit after one moment, up to another and including it. */
    public Optional<Hit> last(Cursor after, Cursor upTo, Progress progress) {
        return backwards(
                after.ticsDone() + 1, upTo.tic(), moment -> after.isBefore(moment) && !upTo.isBefore(moment), progress);
    }

    /** Every hit in one tic, in order. */
    List<Hit> hitsIn(int tic) {
        var watch = new BreakpointWatch(run.game(), breakpoints, true, any -> true);
        run = tic > 1 ? run.nearTo(tic - 1) : run;
        new Walk(run).over(tic, tic, watch);
        return watch.hits();
    }

    /** Play runs only forwards, so this walks from each keyframe to the next, the latest stretch first. */
    private Optional<Hit> backwards(int earliest, int latest, Predicate<Cursor> wanted, Progress progress) {
        int last = latest;
        while (last >= earliest) {
            int first = Math.max(
                    Math.max(earliest, run.keyframeTic(last - 1) + 1), last == latest ? last - FIRST_WINDOW : 1);
            double share = (double) (latest - last) / (latest - earliest + 1);
            Deque<Integer> tics = new ArrayDeque<>();
            forEachTicWithHits(first, last, any -> progress.keepGoing(share), tics::offerFirst);
            if (!progress.keepGoing(share)) {
                break;
            }
            for (int tic : tics) {
                Optional<Hit> hit = hitsIn(tic).stream()
                        .filter(each -> wanted.test(each.cursor()))
                        .reduce((earlier, later) -> later);
                if (hit.isPresent()) {
                    return hit.filter(each -> each.breakpoint() != LEVEL_START);
                }
            }
            last = first - 1;
        }
        return Optional.empty();
    }

    private void forEachTicWithHits(int first, int last, Progress progress, IntPredicate goOn) {
        var watch = new BreakpointWatch(run.game(), breakpoints, false, goOn);
        if (!breakpoints.isEmpty()
                && new Walk(run, progress).over(first, last, watch).isPresent()) {
            watch.reportHits();
        }
    }

    private static Breakpoint unlisted(TriggerWatch wire) {
        return new Breakpoint(new Unlisted(wire), null, "", true);
    }

    /** A trigger that is never shown or saved. */
    private record Unlisted(TriggerWatch watch) implements Trigger {
        @Override
        public TriggerWatch arm(Game game) {
            return watch;
        }

        @Override
        public String describe(World world) {
            return "";
        }

        @Override
        public boolean namesSomething() {
            return false;
        }

        @Override
        public boolean needsDetail() {
            return true;
        }
    }
}
