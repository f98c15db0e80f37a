package org.ticscope.sim.debug.explain.ask;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.TicStory;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Hit;
import org.ticscope.sim.debug.history.Observer;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Search;
import org.ticscope.sim.debug.history.Walk;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;

/** A run's events, found by replaying it. The last few tics that were read are kept. One thread at a time. */
final class EventFinder {
    private static final int KEPT = 3;

    private final Progress progress;
    private final Deque<TicStory> stories = new ArrayDeque<>();
    private Run run;

    EventFinder(Run run, Progress progress) {
        this.run = run;
        this.progress = fraction -> {
            if (!progress.keepGoing(fraction)) {
                throw new CancellationException();
            }
            return true;
        };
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
    Optional<Step> last(Predicate<Event> sign, Cursor upTo) {
        return last(sign, Cursor.START, upTo);
    }

    /** The same, if it comes after another moment.  */
    Optional<Step> last(Predicate<Event> sign, Cursor after, Cursor upTo) {
        Search search = Search.onLevel(run, sign);
        return told(search.last(after, upTo, progress), search);
    }

    /** The first such event on this level after a moment, and no later than a tic. */
    Optional<Step> next(Predicate<Event> sign, Cursor after, int lastTic) {
        Search search = Search.onLevel(run, sign);
        return told(search.next(after, lastTic, progress), search);
    }

    /** Hears each event, with the world that is being run. */
    interface LevelReader {
        void read(World world, int tic, Event event);
    }

    /** Reads the level that a world is on, from its start to a moment. */
    void readLevel(World world, Cursor upTo, LevelReader reader) {
        World earlier = world;
        // The level's clock stands still in a pause, so one leap back may not be enough.
        while (earlier.level.serial == world.level.serial && earlier.tic > 0) {
            earlier = run.worldAt(Math.max(0, earlier.tic - earlier.level.time - 1));
        }
        new Walk(run, progress).over(earlier.tic + 1, upTo.tic(), new Observer() {
            private World running = world;
            private int tic;

            @Override
            public void beginTic(World next, int number) {
                running = next;
                tic = number;
            }

            @Override
            public void on(Event event) {
                boolean later = tic == upTo.tic() && upTo.isInside() && event.step() > upTo.step();
                if (!later && running.level.serial == world.level.serial) {
                    reader.read(running, tic, event);
                }
            }
        });
    }

    Walk walk() {
        return new Walk(run, progress);
    }

    private Optional<Step> told(Optional<Hit> hit, Search search) {
        // What was found is replayed again to be told.
        run = search.run();
        return hit.map(Hit::cursor)
                .filter(cursor -> cursor.step() < story(cursor.tic()).events().size())
                .map(this::step);
    }
}
