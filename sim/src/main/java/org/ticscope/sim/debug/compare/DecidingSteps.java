package org.ticscope.sim.debug.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Difference;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.Topic;

/**
 * Finds the step of one tic that makes two runs come out differently. Two versions of a map may search other cells and
 * lines to the same end, so a routine is looked into only if its outcome or its effects differ.
 */
final class DecidingSteps {
    /** What is reported on the way to an answer, and changes nothing. */
    private static final Set<Topic> ASIDES = Set.of(
            Fact.CELL_SEARCHED_FOR_LINES,
            Fact.CELL_SEARCHED_FOR_THINGS,
            Fact.LINE_STRADDLED,
            Fact.SIGHT_WINDOW,
            Fact.SIGHT_OPENING,
            Fact.INTERCEPT_ADDED,
            Fact.INTERCEPT_VISITED,
            Fact.THING_BESIDE_TRACE,
            Fact.TRACE_COLLECTED,
            Fact.WALK_STALLED,
            Fact.SOUND_PLAYED,
            Fact.FIRING_ODDS,
            Fact.DIRECTION_SKIPPED,
            Fact.UNLINKED);

    /** Numbers that two versions give out differently. */
    private static final Set<Operand.Unit> LABELS =
            EnumSet.of(Operand.Unit.MOBJ, Operand.Unit.THINKER, Operand.Unit.LINE, Operand.Unit.SECTOR);

    private static final Set<Topic> BODY_MOVES = Set.of(
            Fact.MOVED,
            Fact.MOMENTUM_SET,
            Fact.KNOCKED_BACK,
            Fact.SLID_ALONG,
            Fact.SLOWED_BY_FRICTION,
            Fact.TELEPORTED);

    /** Which differences are looked for. */
    enum Concern {
        /** Any at all, for worlds that were the same until this tic. */
        ANY,
        /** Another effect, and not merely the same one with other numbers. */
        DECISION,
        /** Any in what happens to one body. */
        BODY
    }

    private final TicRecording here;
    private final TicRecording there;
    private final IntUnaryOperator twinOf;
    private final Concern concern;
    private final int body;

    /** The body is a mobj's id in the first run. */
    DecidingSteps(TicRecording here, TicRecording there, IntUnaryOperator twinOf, Concern concern, int body) {
        this.here = here;
        this.there = there;
        this.twinOf = twinOf;
        this.concern = concern;
        this.body = body;
    }

    /** A turn that only one run has is the last resort. The other's cursor is then after the tic. */
    Optional<Difference> first() {
        Set<Integer> mine = turnsIn(here).map(here::subject).map(twinOf).boxed().collect(Collectors.toSet());
        Set<Integer> theirs = turnsIn(there).map(there::subject).boxed().collect(Collectors.toSet());
        Cursor after = Cursor.after(here.tic());
        return inPairedTurns()
                .or(() -> turnsIn(here)
                        .filter(root -> !theirs.contains(twinOf.applyAsInt(here.subject(root)))
                                && !effectsOf(here, root, body).isEmpty())
                        .mapToObj(root -> new Difference(new Cursor(here.tic(), root), after, here.subject(root)))
                        .findFirst())
                .or(() -> turnsIn(there)
                        .filter(root -> !mine.contains(there.subject(root))
                                && !effectsOf(there, root, twinOf.applyAsInt(body))
                                        .isEmpty())
                        .mapToObj(root -> new Difference(after, new Cursor(there.tic(), root), 0))
                        .findFirst());
    }

    private static IntStream turnsIn(TicRecording events) {
        return Arrays.stream(events.children(TicRecording.NONE))
                .filter(root -> events.topic(root) == Routine.MOBJ_TURN || events.topic(root) == Routine.SECTOR_TURN);
    }

    private Optional<Difference> inPairedTurns() {
        return Difference.inPairedTurns(
                here,
                there,
                twinOf,
                (root, twin) -> here.topic(root) == Routine.LOAD_LEVEL || sameEffects(root, twin)
                        ? Optional.empty()
                        : Optional.of(within(root, twin)));
    }

    /** The first step of a turn that moves a body. */
    static OptionalInt firstMove(TicRecording events, int turn, int body) {
        return IntStream.rangeClosed(turn, events.end(turn))
                .filter(step -> moves(events, step, body))
                .findFirst();
    }

    private static boolean moves(TicRecording events, int step, int body) {
        return BODY_MOVES.contains(events.topic(step)) && events.subject(step) == body;
    }

    /** Where one of the two has no step to set against the other's, its routine stands in. */
    private Difference within(int routine, int twin) {
        int[] mine = stepsIn(here, routine);
        int[] theirs = stepsIn(there, twin);
        for (int i = 0; i < Math.max(mine.length, theirs.length); i++) {
            if (i >= mine.length || i >= theirs.length) {
                return at(i < mine.length ? mine[i] : routine, i < theirs.length ? theirs[i] : twin);
            }
            if (!Difference.alike(here, mine[i], there, theirs[i])) {
                return at(mine[i], theirs[i]);
            }
            if (here.outcome(mine[i]) != there.outcome(theirs[i]) || !sameEffects(mine[i], theirs[i])) {
                return here.kind(mine[i]) == EventKind.ENTER ? within(mine[i], theirs[i]) : at(mine[i], theirs[i]);
            }
        }
        return at(routine, twin);
    }

    private Difference at(int step, int twin) {
        return new Difference(
                new Cursor(here.tic(), step), new Cursor(there.tic(), twin), here.thinker(here.root(step)));
    }

    private static int[] stepsIn(TicRecording events, int routine) {
        return Arrays.stream(events.children(routine))
                .filter(step -> !ASIDES.contains(events.topic(step)))
                .filter(step -> events.topic(step) != Rule.WINDOW_STILL_OPEN || !events.outcome(step))
                .toArray();
    }

    private boolean sameEffects(int step, int twin) {
        return effectsOf(here, step, body).equals(effectsOf(there, twin, twinOf.applyAsInt(body)));
    }

    private List<Object> effectsOf(TicRecording events, int first, int itsBody) {
        List<Object> effects = new ArrayList<>();
        for (int step = first; step <= events.end(first); step++) {
            if (isEffect(events, step, itsBody)) {
                effects.add(events.topic(step));
                List<Operand> operands = events.topic(step).operands();
                for (int i = 0; i < operands.size() && events.kind(step) != EventKind.DRAW; i++) {
                    Operand.Unit unit = operands.get(i).unit();
                    if (concern == Concern.DECISION ? unit == Operand.Unit.STATE : !LABELS.contains(unit)) {
                        effects.add(events.operand(step, i));
                    }
                }
            }
        }
        return effects;
    }

    private boolean isEffect(TicRecording events, int step, int itsBody) {
        Topic topic = events.topic(step);
        EventKind kind = events.kind(step);
        boolean isChange = kind == EventKind.NOTE && !ASIDES.contains(topic) && topic != Fact.NOISE_STOPPED;
        return switch (concern) {
            case ANY ->
                isChange || kind == EventKind.DRAW || (kind == EventKind.ENTER && topic == Routine.TRIGGER_LINE);
            case DECISION -> (isChange && topic != Fact.NOISE_REACHED) || kind == EventKind.DRAW;
            case BODY -> moves(events, step, itsBody);
        };
    }
}
