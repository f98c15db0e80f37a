package org.ticscope.sim.debug.recent;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.ticscope.sim.debug.senses.CellSearch;
import org.ticscope.sim.debug.senses.ExcerptCutter;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Listener;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Topic;

/** Takes notes on one tic. It hears every event of live play, so it drops the usual ones quickly. */
final class TicNoteTaker implements Listener {
    /** Beyond these, only the traces and blasts of the mobjs in focus are kept. */
    private static final int MOST_CALLS = 96;

    private final int tic;
    private final IntPredicate inFocus;
    private final ExcerptCutter clipper;
    private final Ints changes = new Ints();
    private final Ints moves = new Ints();
    private final Ints joined = new Ints();
    private final Ints unlinked = new Ints();
    private final LookNoter looks;
    private int calls;
    private boolean loading;

    TicNoteTaker(int tic, IntPredicate inFocus) {
        this.tic = tic;
        this.inFocus = inFocus;
        looks = new LookNoter(tic);
        clipper = new ExcerptCutter(tic, this::keeps);
    }

    @Override
    public void on(Event event) {
        clipper.on(event);
        if (event.kind() == EventKind.NOTE) {
            note(event);
        } else if (event.topic() == Routine.LOAD_LEVEL) {
            loading = event.kind() == EventKind.ENTER;
        } else if (event.kind() == EventKind.LEAVE) {
            looks.ended(event);
        }
    }

    private void note(Event event) {
        Topic fact = event.topic();
        if (fact == Fact.STATE_ENTERED) {
            changes.add(event.subject()).add(event.get("type"));
            changes.add(event.get("from")).add(event.get("to")).add(event.get("cause"));
        } else if (fact == Fact.MOVED) {
            moves.add(event.subject()).add(event.get("x")).add(event.get("y"));
        } else if ((fact == Fact.SPAWNED || fact == Fact.SECTOR_THINKER_STARTED) && !loading) {
            joined.add(event.subject());
        } else if (fact == Fact.UNLINKED) {
            unlinked.add(event.subject());
        } else if (fact == Fact.WOKE) {
            looks.woke(event.subject());
        }
    }

    TicNotes finish(int level) {
        return new TicNotes(
                tic,
                level,
                changes.toArray(),
                moves.toArray(),
                joined.toArray(),
                unlinked.toArray(),
                clipper.excerpts(),
                looks.looks());
    }

    private boolean keeps(Event beginning) {
        Topic routine = beginning.topic();
        int mobj = beginning.subject();
        if (routine == Routine.TRACE || routine == Routine.BLAST) {
            return calls++ < MOST_CALLS || inFocus.test(mobj);
        }
        return routine == Routine.NOISE_ALERT || (CellSearch.isMadeBy(routine) && inFocus.test(mobj));
    }

    /** A growing array. It is several times quicker than a stream's builder, which matters in a crowd. */
    private static final class Ints {
        private int[] values = new int[32];
        private int size;

        Ints add(int value) {
            if (size == values.length) {
                values = Arrays.copyOf(values, 4 * size);
            }
            values[size++] = value;
            return this;
        }

        int[] toArray() {
            return Arrays.copyOf(values, size);
        }
    }
}
