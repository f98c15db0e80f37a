package org.ticscope.sim.debug.recent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.senses.Excerpt;
import org.ticscope.sim.debug.states.StateTally;
import org.ticscope.sim.debug.states.Transition;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.probe.StateCause;

/** What has happened on this level up to a cursor, as far back as is known. Immutable. */
public final class Recent {
    private final int tic;
    private final List<TicNotes> notes;
    private final List<TicNotes> older;

    Recent(int tic, List<TicNotes> notes, List<TicNotes> older) {
        this.tic = tic;
        this.notes = notes;
        this.older = older;
    }

    /** The first tic of which everything is known. */
    int firstTic() {
        return notes.isEmpty() ? Math.max(1, tic) : notes.get(0).tic();
    }

    /** The calls of the latest tic that has any of the wanted kind. */
    public List<Excerpt> latest(Predicate<Excerpt> wanted) {
        for (List<TicNotes> span : List.of(notes, older)) {
            for (int i = span.size() - 1; i >= 0; i--) {
                for (Excerpt call : span.get(i).calls()) {
                    if (wanted.test(call)) {
                        return span.get(i).calls().stream().filter(wanted).toList();
                    }
                }
            }
        }
        return List.of();
    }

    /** The calls of the last so many tics, the latest first. */
    public Stream<Excerpt> calls(int tics) {
        return latestFirst(tics).flatMap(each -> each.calls().stream());
    }

    /** The same for monsters' looks. */
    public Stream<Look> looks(int tics) {
        return latestFirst(tics).flatMap(each -> each.looks().stream());
    }

    private Stream<TicNotes> latestFirst(int tics) {
        List<TicNotes> span = lastTics(tics);
        return IntStream.range(0, span.size()).mapToObj(back -> span.get(span.size() - 1 - back));
    }

    /** The last call to begin among those wanted. */
    public @Nullable Excerpt last(Predicate<Excerpt> wanted) {
        List<Excerpt> calls = latest(wanted);
        return calls.isEmpty() ? null : calls.get(calls.size() - 1);
    }

    /** Counts the changes of state of one mobj, or of all of its type. */
    public StateTally tally(Mobj mobj, boolean wholeType) {
        Map<Transition, Integer> counts = new LinkedHashMap<>();
        Transition last = null;
        int lastTic = 0;
        int type = wholeType ? mobj.type.ordinal() : -1;
        for (TicNotes each : notes) {
            int[] rows = each.changes();
            for (int at = 0; at < rows.length; at += TicNotes.CHANGE) {
                if (rows[at] == mobj.id || rows[at + 1] == type) {
                    var change = new Transition(rows[at + 2], rows[at + 3], StateCause.ALL.get(rows[at + 4]));
                    counts.merge(change, 1, Integer::sum);
                    if (rows[at] == mobj.id) {
                        last = change;
                        lastTic = each.tic();
                    }
                }
            }
        }
        return new StateTally(counts, firstTic(), last, lastTic);
    }

    /** Where a mobj stepped to, in map units. */
    public record Footstep(int tic, double x, double y) {}

    /** The steps that these mobjs took in the last so many tics, oldest first. */
    public Map<Integer, List<Footstep>> trails(BitSet mobjs, int tics) {
        Map<Integer, List<Footstep>> trails = new LinkedHashMap<>();
        int lowest = mobjs.nextSetBit(0);
        int end = mobjs.length();
        for (TicNotes each : lastTics(tics)) {
            int[] rows = each.moves();
            for (int at = 0; at < rows.length; at += TicNotes.MOVE) {
                if (rows[at] >= lowest && rows[at] < end && mobjs.get(rows[at])) {
                    trails.computeIfAbsent(rows[at], any -> new ArrayList<>())
                            .add(new Footstep(each.tic(), Fixed.toDouble(rows[at + 1]), Fixed.toDouble(rows[at + 2])));
                }
            }
        }
        return trails;
    }

    /** The thinkers that joined the list in the last so many tics, each with its tic. */
    public Map<Integer, Integer> joined(int tics) {
        Map<Integer, Integer> joined = new HashMap<>();
        lastTics(tics).forEach(each -> Arrays.stream(each.joined()).forEach(id -> joined.put(id, each.tic())));
        return joined;
    }

    /** The thinkers that this tic has unlinked. */
    public List<Integer> unlinked() {
        return lastTics(1).stream()
                .flatMap(each -> Arrays.stream(each.unlinked()).boxed())
                .toList();
    }

    private List<TicNotes> lastTics(int tics) {
        return notes.subList(Math.max(0, notes.size() - tics), notes.size());
    }
}
