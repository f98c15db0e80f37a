package org.ticscope.sim.debug.explain.ask;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.TicStory;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.play.World;

/**
 * Works out where each kind of step leads, forwards and back. It moves nothing: seek a session to the step's cursor.
 * Each answer is empty when there is nowhere to go. One thread at a time.
 */
public final class Stepper {
    /** How far ahead to look before concluding that nothing is coming: 20 seconds. */
    public static final int HORIZON = 20 * World.TICS_PER_SECOND;

    /** Which way in time. */
    public enum Way {
        FORWARD,
        BACK
    }

    private final EventFinder archive;

    public Stepper(Run run) {
        this(run, Progress.NONE);
    }

    /** A search that the progress cancels ends with a {@code CancellationException}. */
    public Stepper(Run run, Progress progress) {
        archive = new EventFinder(run, progress);
    }

    /** A stepper for a frame's run, which spares itself the replay of a tic that the frame has recorded. */
    public static Stepper of(Frame frame, Progress progress) {
        var stepper = new Stepper(frame.run(), progress);
        if (frame.recording() != null) {
            stepper.archive.keep(new TicStory(frame.run(), frame.recording(), frame.world()));
        }
        return stepper;
    }

    /** The start of the neighbouring turn, idle or not. Going back from inside a turn leads to its own start. */
    public Optional<Step> thinker(Cursor from, Way way) {
        return turn(from, way, turn -> true);
    }

    /** The start of the next or previous decision. Going back from inside a decision leads to its own start. */
    public Optional<Step> decision(Cursor from, Way way, Decider decider) {
        if (way == Way.BACK) {
            return latestDecision(decider, Cursor.START, justBefore(from));
        }
        Cursor after = around(from, decider)
                .map(current -> new Cursor(from.tic(), current.lastIndex()))
                .orElse(from);
        return archive.next(decider.sign(), after, from.tic() + HORIZON).flatMap(decider::decisionAround);
    }

    /** The last decision that began after one moment and no later than another. */
    public Optional<Step> latestDecision(Decider decider, Cursor after, Cursor upTo) {
        return archive.last(decider.sign(), after, upTo).flatMap(decider::decisionAround);
    }

    /** The neighbouring test, draw or change, into routines and past bookkeeping. It keeps to a followed thinker's decisions. */
    public Optional<Step> into(Cursor from, Way way, @Nullable Decider followed) {
        return move(from, way, followed, false);
    }

    /** The same, taking each routine as one step. */
    public Optional<Step> over(Cursor from, Way way, @Nullable Decider followed) {
        return move(from, way, followed, true);
    }

    private Optional<Step> move(Cursor from, Way way, @Nullable Decider followed, boolean over) {
        Optional<Step> scope = scope(from, followed);
        Optional<Step> within = scope.flatMap(whole -> neighbour(whole, archive.step(from), way, over));
        if (within.isPresent()) {
            return within;
        }
        Cursor edge = way == Way.BACK ? scope.map(Step::cursor).orElse(from) : from;
        Optional<Step> beyond =
                followed == null ? turn(edge, way, turn -> !turn.isBookkeeping()) : decision(edge, way, followed);
        return way == Way.FORWARD || over
                ? beyond
                : beyond.flatMap(whole -> stops(whole).reduce((first, second) -> second));
    }

    /** The decision or turn that stepping goes through before it looks for another. */
    private Optional<Step> scope(Cursor from, @Nullable Decider followed) {
        if (!from.isInside()) {
            return Optional.empty();
        }
        Optional<Step> turn = Optional.of(archive.step(from).root());
        return followed == null ? turn : around(from, followed).or(() -> turn.filter(followed::isIn));
    }

    private Optional<Step> around(Cursor cursor, Decider decider) {
        return cursor.isInside() ? decider.decisionAround(archive.step(cursor)) : Optional.empty();
    }

    private static Optional<Step> neighbour(Step scope, Step current, Way way, boolean over) {
        if (way == Way.FORWARD) {
            int passed = over && !current.equals(scope) ? current.lastIndex() : current.index();
            return stops(scope).filter(stop -> stop.index() > passed).findFirst();
        }
        return stops(scope)
                .filter(stop -> stop.index() < current.index())
                .filter(stop ->
                        !over || stop.holds(current.index()) || stop.parent().equals(current.parent()))
                .reduce((first, second) -> second);
    }

    private static Stream<Step> stops(Step step) {
        return Stream.concat(
                Stream.of(step),
                step.children().stream().filter(child -> !child.isBookkeeping()).flatMap(Stepper::stops));
    }

    private Optional<Step> turn(Cursor from, Way way, Predicate<Step> wanted) {
        boolean forward = way == Way.FORWARD;
        int first = forward ? from.ticsDone() + 1 : from.tic();
        for (int tic = first; tic >= 1 && Math.abs(tic - first) <= HORIZON; tic += forward ? 1 : -1) {
            TicStory story = archive.story(tic);
            List<Step> turns = new ArrayList<>(story.turns());
            if (!forward) {
                Collections.reverse(turns);
            }
            Optional<Step> found = turns.stream()
                    .filter(turn -> forward
                            ? from.isBefore(turn.cursor())
                            : turn.cursor().isBefore(from))
                    .filter(wanted)
                    .findFirst();
            if (found.isPresent() || (forward && story.events().cutShort().isPresent())) {
                return found;
            }
        }
        return Optional.empty();
    }

    private static Cursor justBefore(Cursor cursor) {
        if (!cursor.isInside()) {
            return cursor;
        }
        return cursor.step() == 0 ? Cursor.after(cursor.tic() - 1) : new Cursor(cursor.tic(), cursor.step() - 1);
    }
}
