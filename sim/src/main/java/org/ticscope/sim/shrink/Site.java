package org.ticscope.sim.shrink;

import java.util.Optional;
import java.util.function.Predicate;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Findings;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;

/** A bug and its place: what a reproduction has to show. */
interface Site {
    /** Of a finding, whatever else it has in common with the original. */
    boolean isShownBy(Finding finding);

    /** Puts a few things on the map, and finds commands with which they show the bug. */
    Optional<Attempt> stage(BareMap map, Progress progress);

    /** The first finding of a run that is this bug at this place. */
    default Optional<Finding> in(Run run) {
        return Findings.in(run, run.lastCommandTic(), Progress.NONE).found().stream()
                .filter(this::isShownBy)
                .findFirst();
    }

    /** What must still hold of a reproduction as things are taken off it, given what it shows now. */
    default Predicate<Finding> keeping(Finding shown) {
        return any -> true;
    }
}
