package org.ticscope.sim.debug.history;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.edit.EditTopic;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Topic;

/**
 * The first decision that two runs make differently: a test with another outcome, or another routine or state, in the
 * turn of a thinker that both have. Operands that differ without changing an outcome do not count, nor do edits.
 *
 * @param here the step in the first run
 * @param there the step in the second
 */
public record Difference(Cursor here, Cursor there, int thinker) {
    /** What pairs a top-level routine of one run with the other's. */
    private record Turn(Topic routine, int thinker) {}

    /** Plays both runs side by side over these tics, both included. */
    public static Optional<Difference> first(Run one, Run other, int firstTic, int lastTic, Progress progress) {
        int start = Math.max(1, firstTic);
        World oneWorld = one.worldAt(start - 1);
        World otherWorld = other.worldAt(start - 1);
        for (int tic = start; tic <= lastTic && progress.keepGoing((tic - start) / (lastTic - start + 1.0)); tic++) {
            // Tic 1's steps count from the loading of the level, which only a fresh start reports.
            TicRecording here = one.recordNext(oneWorld);
            TicRecording there = other.recordNext(otherWorld);
            Optional<Difference> found = tic == 1 ? between(one.record(1), other.record(1)) : between(here, there);
            if (found.isPresent()
                    || here.cutShort().isPresent()
                    || there.cutShort().isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** The first tic in which two runs of one game are given different commands or edits, if there is one. */
    public static OptionalInt firstDifferentInput(Run one, Run other) {
        List<Edit> edits = one.inputs().edits();
        List<Edit> otherEdits = other.inputs().edits();
        int shared = 0;
        while (shared < edits.size()
                && shared < otherEdits.size()
                && edits.get(shared).equals(otherEdits.get(shared))) {
            shared++;
        }
        IntStream edited = Stream.concat(
                        edits.stream().skip(shared).limit(1),
                        otherEdits.stream().skip(shared).limit(1))
                .mapToInt(Edit::tic);
        IntStream driven = IntStream.rangeClosed(1, Math.max(one.lastCommandTic(), other.lastCommandTic()))
                .filter(tic -> !one.viewedCommandIn(tic).equals(other.viewedCommandIn(tic)))
                .limit(1);
        return IntStream.concat(edited, driven).min();
    }

    private static Optional<Difference> between(TicRecording here, TicRecording there) {
        return inPairedTurns(here, there, IntUnaryOperator.identity(), (root, twin) -> {
            int length = Math.min(here.end(root) - root, there.end(twin) - twin);
            return IntStream.rangeClosed(1, length)
                    .filter(i -> !alike(here, root + i, there, twin + i))
                    .mapToObj(i -> new Difference(
                            new Cursor(here.tic(), root + i), new Cursor(there.tic(), twin + i), here.thinker(root)))
                    .findFirst();
        });
    }

    /**
     * The first answer from the turns that both tics have, in order.
     *
     * @param twinOf a thinker's id in the second run
     * @param look is given the step at which a turn begins in each
     */
    public static Optional<Difference> inPairedTurns(
            TicRecording here,
            TicRecording there,
            IntUnaryOperator twinOf,
            BiFunction<Integer, Integer, Optional<Difference>> look) {
        Map<Turn, Deque<Integer>> turns = new HashMap<>();
        routinesOf(there)
                .forEach(root -> turns.computeIfAbsent(turnOf(there, root), turn -> new ArrayDeque<>())
                        .add(root));
        for (int root : routinesOf(here).toArray()) {
            Deque<Integer> twins = turns.get(new Turn(here.topic(root), twinOf.applyAsInt(here.subject(root))));
            Optional<Difference> found =
                    twins == null || twins.isEmpty() ? Optional.empty() : look.apply(root, twins.remove());
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private static IntStream routinesOf(TicRecording recording) {
        return Arrays.stream(recording.children(TicRecording.NONE))
                .filter(step -> recording.kind(step) == EventKind.ENTER && recording.topic(step) != EditTopic.EDIT);
    }

    private static Turn turnOf(TicRecording recording, int root) {
        return new Turn(recording.topic(root), recording.subject(root));
    }

    /** Whether two steps are the same routine, or the same test or change with the same outcome. */
    public static boolean alike(TicRecording here, int step, TicRecording there, int twin) {
        Topic topic = here.topic(step);
        EventKind kind = here.kind(step);
        return topic == there.topic(twin)
                && kind == there.kind(twin)
                && (kind == EventKind.ENTER || here.outcome(step) == there.outcome(twin))
                && (topic != Fact.STATE_ENTERED || here.operand(step, "to") == there.operand(twin, "to"));
    }
}
