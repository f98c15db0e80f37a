package org.ticscope.sim.debug.ghost;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Walk;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;

/**
 * What a search of a run found: ghosts and overflows in order of time, and then the lesser accidents.
 *
 * @param cleared crushed corpses that came back and are not ghosts
 * @param omitted how many of the lesser accidents were counted but not kept
 * @param halt why play stopped before the last tic, if it did
 */
public record Findings(
        List<Finding> found,
        List<Finding> cleared,
        int omitted,
        int tics,
        @Nullable String halt) {
    /** Plays a run from its start to a tic. If that is cancelled, gives what was found so far. */
    public static Findings in(Run run, int lastTic, Progress progress) {
        var scan = new GhostScan();
        return scan.findings(new Walk(run, progress).over(1, lastTic, scan).orElse(null));
    }

    /** The findings, then the cleared. */
    public List<Finding> all() {
        return Stream.concat(found.stream(), cleared.stream()).toList();
    }

    /** The finding that {@code ticscope ghosts} gives a number, from 1, or a refusal. */
    public Finding numbered(int number) {
        if (number < 1 || number > found.size()) {
            throw new BadInputException("There is no finding " + number + ": the run has " + found.size() + ".");
        }
        return found.get(number - 1);
    }

    /** The finding that a moment is part of, if one stands at it. */
    public Optional<Finding> at(Cursor cursor) {
        return found.stream().filter(finding -> finding.at().equals(cursor)).findFirst();
    }

    public List<Finding> ofKind(Finding.Kind kind) {
        return found.stream().filter(finding -> finding.kind() == kind).toList();
    }

    /** Such as "1 ghost monster, no overflows, 3 lesser accidents". */
    public String tally() {
        int ghosts = ofKind(Finding.Kind.GHOST_MONSTER).size();
        int overflows = ofKind(Finding.Kind.INTERCEPTS_OVERFLOW).size();
        int lesser = found.size() - ghosts - overflows + omitted;
        return English.countOrNo(ghosts, "ghost monster") + ", " + English.countOrNo(overflows, "overflow")
                + (lesser == 0 ? "" : ", " + English.countOrNo(lesser, "lesser accident"))
                + (omitted == 0 ? "" : " (" + omitted + " not listed)");
    }

    /** The raising that made a mobj the ghost that it is at a moment. */
    public Optional<Finding> ghost(int level, int mobj, Cursor cursor) {
        return ofKind(Finding.Kind.GHOST_MONSTER).stream()
                .filter(finding -> finding.level() == level && finding.mobj() == mobj && !cursor.isBefore(finding.at()))
                .reduce((earlier, later) -> later);
    }
}
