package org.ticscope.sim.extension.mind.program;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One call of {@code think}, as it went. Turns form a tree, which forks where an answer differs. A turn keeps the ones before
 * it, and only weakly the ones after, so a line of play lasts as long as some world or {@link TurnTree} points into it.
 */
final class RecordedTurn {
    /**
     * Whose turn it is.
     *
     * @param forgotten the monsters whose instances are dropped first
     */
    record Cue(int tic, int mobj, List<Integer> forgotten) {}

    final @Nullable RecordedTurn before;
    final Cue cue;
    final List<Report> reports;

    /** How many turns lead here, this one included. */
    final int depth;

    /** About how many bytes they take. */
    final long weight;

    private List<WeakReference<RecordedTurn>> after = List.of();

    /** The point at which nothing has run. */
    RecordedTurn() {
        this(null, new Cue(0, 0, List.of()), List.of(), 0);
    }

    private RecordedTurn(@Nullable RecordedTurn before, Cue cue, List<Report> reports, long ownWeight) {
        this.before = before;
        this.cue = cue;
        this.reports = List.copyOf(reports);
        this.depth = before == null ? 0 : before.depth + 1;
        this.weight = before == null ? 0 : before.weight + ownWeight;
    }

    /** The ways in which the next turn is known to go. */
    synchronized List<RecordedTurn> next(Cue wanted) {
        List<RecordedTurn> found = new ArrayList<>(1);
        for (WeakReference<RecordedTurn> link : after) {
            RecordedTurn turn = link.get();
            if (turn != null && turn.cue.equals(wanted)) {
                found.add(turn);
            }
        }
        return found;
    }

    /** The next turn, which is added unless another thread has just done so. */
    synchronized RecordedTurn followedBy(Cue next, List<Report> made, long ownWeight) {
        for (RecordedTurn known : next(next)) {
            if (known.reports.equals(made)) {
                return known;
            }
        }
        var turn = new RecordedTurn(this, next, made, ownWeight);
        List<WeakReference<RecordedTurn>> links = new ArrayList<>(after);
        links.removeIf(link -> link.refersTo(null));
        links.add(new WeakReference<>(turn));
        after = List.copyOf(links);
        return turn;
    }

    boolean isCutShort() {
        Report last = reports.isEmpty() ? null : reports.get(reports.size() - 1);
        return last instanceof Report.Failed
                || (last instanceof Report.Asked asked && asked.answer().equals(Report.Asked.UNANSWERED));
    }

    /** A turn that follows this one within a tic, and halts play. */
    @Nullable
    RecordedTurn faultIn(int tic) {
        Deque<RecordedTurn> waiting = new ArrayDeque<>(known());
        while (!waiting.isEmpty()) {
            RecordedTurn turn = waiting.remove();
            if (turn.cue.tic == tic) {
                if (turn.isCutShort()) {
                    return turn;
                }
                waiting.addAll(turn.known());
            }
        }
        return null;
    }

    private synchronized List<RecordedTurn> known() {
        return after.stream().flatMap(link -> Stream.ofNullable(link.get())).toList();
    }

    boolean isOrFollows(RecordedTurn earlier) {
        RecordedTurn turn = this;
        while (turn.depth > earlier.depth) {
            turn = Objects.requireNonNull(turn.before);
        }
        return turn == earlier;
    }

    /** The turns after an earlier one, up to and with this one. */
    List<RecordedTurn> since(RecordedTurn earlier) {
        List<RecordedTurn> turns = new ArrayList<>();
        for (RecordedTurn turn = this; turn != earlier; turn = Objects.requireNonNull(turn.before)) {
            turns.add(turn);
        }
        Collections.reverse(turns);
        return turns;
    }
}
