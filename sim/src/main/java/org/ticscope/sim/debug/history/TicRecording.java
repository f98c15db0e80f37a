package org.ticscope.sim.debug.history;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.probe.Detail;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventFeed;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Listener;
import org.ticscope.sim.probe.Topic;

/**
 * The events of one tic as a tree, packed into arrays. An event is named by its step, which is its place in time from
 * 0. A routine is its ENTER event, and spans the steps up to its {@link #end}. Immutable.
 */
public final class TicRecording {
    /** The parent of a top-level event, and the answer when there is no such step. */
    public static final int NONE = -1;

    static final int SHAPE = Event.MOST_OPERANDS;
    static final int PARENT = 7;
    static final int END = 8;
    static final int WIDTH = 9;
    private static final List<EventKind> KINDS = List.of(EventKind.values());

    private final int tic;
    private final int size;
    private final int[] cells;
    private final Topic[] topics;
    private final Map<Integer, Detail> details;
    /** Pairs: the step at which a turn begins, and its thinker. */
    private final int[] turns;

    private final @Nullable String cutShort;

    TicRecording(
            int tic,
            int size,
            int[] cells,
            Topic[] topics,
            Map<Integer, Detail> details,
            int[] turns,
            @Nullable String cutShort) {
        this.tic = tic;
        this.size = size;
        this.cells = cells;
        this.topics = topics;
        this.details = details;
        this.turns = turns;
        this.cutShort = cutShort;
    }

    static int shapeOf(EventKind kind, boolean outcome) {
        return kind.ordinal() << 1 | (outcome ? 1 : 0);
    }

    public int tic() {
        return tic;
    }

    public int size() {
        return size;
    }
    /** Why the events stop before the tic's end, if they do. */
    public Optional<String> cutShort() {
        return Optional.ofNullable(cutShort);
    }

    public EventKind kind(int step) {
        return KINDS.get(cell(step, SHAPE) >> 1);
    }

    public Topic topic(int step) {
        return topics[Objects.checkIndex(step, size)];
    }
    /** A test's outcome. For an ENTER, the outcome that the routine went on to have. */
    public boolean outcome(int step) {
        return (cell(step, SHAPE) & 1) != 0;
    }

    public int operand(int step, int index) {
        return cell(step, Objects.checkIndex(index, SHAPE));
    }

    public int operand(int step, String name) {
        return cell(step, topic(step).indexOf(name));
    }

    /** The first operand, by any name. */
    public int subject(int step) {
        return cell(step, 0);
    }

    public Event event(int step) {
        return Event.of(step, kind(step), topic(step), outcome(step), cells, step * WIDTH, details.get(step));
    }

    /** The routine that this event is in, or {@link #NONE}. A LEAVE is in the routine that it ends. */
    public int parent(int step) {
        return cell(step, PARENT);
    }

    /** A routine's LEAVE, and any other event's own step. */
    public int end(int step) {
        return cell(step, END);
    }

    /** The top-level event that this one is in, or is. */
    public int root(int step) {
        int root = step;
        while (parent(root) != NONE) {
            root = parent(root);
        }
        return root;
    }

    /** The events directly in a routine, without its LEAVE; for {@link #NONE}, the top-level events. */
    public int[] children(int step) {
        int last = step == NONE ? size - 1 : end(step);
        return IntStream.iterate(step + 1, child -> child <= last, child -> end(child) + 1)
                .filter(child -> kind(child) != EventKind.LEAVE)
                .toArray();
    }

    /** The thinker that the innermost routine round this event works on, or 0. */
    public int thinker(int step) {
        int routine = kind(step) == EventKind.ENTER ? step : parent(step);
        while (routine != NONE && subject(routine) == 0) {
            routine = parent(routine);
        }
        return routine == NONE ? 0 : subject(routine);
    }

    /** The thinker whose turn in the list holds this event, or 0 before the first turn and after the last. */
    public int turnAt(int step) {
        int turn = Bisect.countWhile(turns.length / 2, i -> turns[2 * i] <= step) - 1;
        if (turn < 0) {
            return 0;
        }
        boolean afterLast = turn == turns.length / 2 - 1 && step > end(turns[2 * turn]);
        return afterLast ? 0 : turns[2 * turn + 1];
    }

    /** The first step of a thinker's turn, or {@link #NONE} if it had none. */
    public int turnOf(int thinker) {
        for (int i = 0; i < turns.length; i += 2) {
            if (turns[i + 1] == thinker && turns[i] < size) {
                return turns[i];
            }
        }
        return NONE;
    }

    /** Whether the thinker list's loop has begun by this step. */
    public boolean thinkersBegun(int step) {
        return turns.length > 0 && turns[0] <= step;
    }

    /** The first step from this one on that passes a test, or {@link #NONE}. */
    public int find(int from, IntPredicate wanted) {
        return IntStream.range(Math.max(0, from), size)
                .filter(wanted)
                .findFirst()
                .orElse(NONE);
    }

    /** The last step up to this one that passes a test, or {@link #NONE}. */
    public int findLast(int upTo, IntPredicate wanted) {
        return IntStream.iterate(Math.min(upTo, size - 1), step -> step >= 0, step -> step - 1)
                .filter(wanted)
                .findFirst()
                .orElse(NONE);
    }

    /** Tells a listener the events from one step to another, both included, without running anything. */
    public void playTo(Listener listener, int first, int last) {
        var feed = new EventFeed(listener, first);
        for (int step = first; step <= last; step++) {
            EventKind kind = kind(step);
            feed.attach(details.get(step));
            feed.report(
                    kind,
                    topic(step),
                    kind == EventKind.ENTER || outcome(step),
                    cell(step, 0),
                    cell(step, 1),
                    cell(step, 2),
                    cell(step, 3),
                    cell(step, 4),
                    cell(step, 5));
        }
    }

    private int cell(int step, int column) {
        return cells[Objects.checkIndex(step, size) * WIDTH + column];
    }
}
