package org.ticscope.sim.debug.recent;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.senses.CellSearch;
import org.ticscope.sim.debug.senses.Clipper;
import org.ticscope.sim.debug.states.Cause;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Listener;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Topic;

/** Takes notes on one tic. It hears every event of live play, so it drops the usual ones quickly. */
final class Scribe implements Listener {
    /** Beyond these, only the traces and blasts of the mobjs in focus are kept. */
    private static final int MOST_CALLS = 96;

    private final int tic;
    private final Tables tables;
    private final IntPredicate inFocus;
    private final Clipper clipper;
    private final Ints changes = new Ints();
    private final Ints moves = new Ints();
    private final Ints joined = new Ints();
    private final Ints unlinked = new Ints();
    private @Nullable Cause announced;
    private int calls;
    private boolean loading;

    Scribe(int tic, Tables tables, IntPredicate inFocus) {
        this.tic = tic;
        this.tables = tables;
        this.inFocus = inFocus;
        clipper = new Clipper(tic, this::keeps);
    }

    @Override
    public void on(EventKind kind, Topic topic, boolean outcome, int a, int b, int c, int d, int e, int f) {
        clipper.on(kind, topic, outcome, a, b, c, d, e, f);
        if (kind == EventKind.NOTE) {
            note(topic, a, b, c, e);
        } else if (kind == EventKind.TEST) {
            announced = Cause.announcedByTest(topic, outcome);
        } else if (topic == Routine.LOAD_LEVEL) {
            loading = kind == EventKind.ENTER;
        }
    }

    private void note(Topic fact, int a, int b, int c, int e) {
        if (fact == Fact.STATE_ENTERED) {
            Cause cause = announced != null
                    ? announced
                    : Cause.ofArrival(tables.info(MobjType.ALL.get(e)), tables.state(b), c);
            changes.add(a).add(e).add(b).add(c).add(cause.ordinal());
        } else if (fact == Fact.MOVED) {
            moves.add(a).add(b).add(c);
        } else if ((fact == Fact.SPAWNED || fact == Fact.SECTOR_THINKER_STARTED) && !loading) {
            joined.add(a);
        } else if (fact == Fact.UNLINKED) {
            unlinked.add(a);
        }
        // Only a cry comes between a cause and its change of state.
        if (fact != Fact.SOUND_PLAYED) {
            announced = Cause.announcedByFact(fact, c);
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
                clipper.excerpts());
    }

    private boolean keeps(Topic routine, int mobj) {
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
