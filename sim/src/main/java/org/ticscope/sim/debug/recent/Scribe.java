package org.ticscope.sim.debug.recent;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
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
    private final IntStream.Builder changes = IntStream.builder();
    private final IntStream.Builder moves = IntStream.builder();
    private final IntStream.Builder joined = IntStream.builder();
    private final IntStream.Builder unlinked = IntStream.builder();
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
        if (topic == Routine.LOAD_LEVEL) {
            loading = kind == EventKind.ENTER;
        }
        if (topic == Fact.STATE_ENTERED) {
            Cause cause = announced != null
                    ? announced
                    : Cause.ofArrival(tables.info(MobjType.ALL.get(e)), tables.state(b), c);
            changes.add(a).add(e).add(b).add(c).add(cause.ordinal());
        } else if (topic == Fact.MOVED) {
            moves.add(a).add(b).add(c);
        } else if ((topic == Fact.SPAWNED || topic == Fact.SECTOR_THINKER_STARTED) && !loading) {
            joined.add(a);
        } else if (topic == Fact.UNLINKED) {
            unlinked.add(a);
        }
        // Only a cry, and the draw that picks it, come between a cause and its change of state.
        if (kind != EventKind.DRAW && topic != Fact.SOUND_PLAYED) {
            announced = Cause.announcedBy(topic, outcome, c);
        }
    }

    TicNotes finish(int level) {
        return new TicNotes(
                tic,
                level,
                changes.build().toArray(),
                moves.build().toArray(),
                joined.build().toArray(),
                unlinked.build().toArray(),
                clipper.excerpts());
    }

    private boolean keeps(Topic routine, int mobj) {
        if (routine == Routine.TRACE || routine == Routine.BLAST) {
            return calls++ < MOST_CALLS || inFocus.test(mobj);
        }
        return routine == Routine.NOISE_ALERT || (CellSearch.isMadeBy(routine) && inFocus.test(mobj));
    }
}
