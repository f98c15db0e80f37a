package org.ticscope.sim.debug.explain.ask;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.TicStory;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.play.HaltException;

/** A run's events, found by replaying it. The last few tics that were read are kept. One thread at a time. */
final class Archive {
    private static final int KEPT = 3;
    /** Most of what is looked for happened within a monster's last few states. */
    private static final int FIRST_WINDOW = 12;

    private final Progress progress;
    private final Deque<TicStory> stories = new ArrayDeque<>();
    private Run run;

    Archive(Run run, Progress progress) {
        this.run = run;
        this.progress = progress;
    }

    Run run() {
        return run;
    }

    TicStory story(int tic) {
        return stories.stream()
                .filter(story -> story.tic() == tic)
                .findFirst()
                .orElseGet(() -> keep(TicStory.of(run, tic)));
    }

    TicStory keep(TicStory story) {
        stories.addFirst(story);
        if (stories.size() > KEPT) {
            stories.removeLast();
        }
        return story;
    }

    Step step(Cursor cursor) {
        return story(cursor.tic()).step(cursor.step());
    }

    /** The end of the turn that a cursor is in. */
    Cursor endOfTurn(Cursor cursor) {
        return cursor.isInside() ? new Cursor(cursor.tic(), step(cursor).root().lastIndex()) : cursor;
    }

    /** The latest such event on this level, up to a moment and including it. */
    Optional<Step> last(Sign sign, Cursor upTo) {
        return last(sign, Cursor.START, upTo);
    }

    /** The same, if it comes after another moment. It goes back a keyframe at a time. */
    Optional<Step> last(Sign sign, Cursor after, Cursor upTo) {
        int earliest = after.ticsDone() + 1;
        for (int last = upTo.tic(); last >= earliest; ) {
            int first = Math.max(
                    earliest,
                    last == upTo.tic()
                            ? Math.max(run.keyframeTic(last - 1) + 1, last - FIRST_WINDOW)
                            : run.keyframeTic(last - 1) + 1);
            if (last == upTo.tic()) {
                // What is found here is replayed again to be told.
                run = run.nearTo(first - 1);
            }
            double share = (double) (upTo.tic() - last) / (upTo.tic() - earliest + 1);
            Scan scan = play(first, last, new Scan(sign, after, upTo, false, tic -> progress.keepGoing(share)));
            if (scan.found() != null || scan.metLevelStart()) {
                return stepOf(scan);
            }
            last = first - 1;
        }
        return Optional.empty();
    }

    /** The first such event on this level after a moment, and no later than a tic. */
    Optional<Step> next(Sign sign, Cursor after, int lastTic) {
        int first = after.ticsDone() + 1;
        return first > lastTic
                ? Optional.empty()
                : stepOf(play(
                        first,
                        lastTic,
                        new Scan(
                                sign,
                                after,
                                Cursor.after(lastTic),
                                true,
                                tic -> progress.keepGoing((double) (tic - first) / (lastTic - first + 1)))));
    }

    private Scan play(int first, int last, Scan scan) {
        try {
            run.replay(first, last, scan);
            return scan;
        } catch (HaltException halt) {
            // The run ends there, and what came before still stands.
            return scan;
        }
    }

    private Optional<Step> stepOf(Scan scan) {
        return Optional.ofNullable(scan.found())
                .filter(cursor -> cursor.step() < story(cursor.tic()).events().size())
                .map(this::step);
    }
}
