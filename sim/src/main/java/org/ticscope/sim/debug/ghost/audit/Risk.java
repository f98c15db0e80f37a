package org.ticscope.sim.debug.ghost.audit;

import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.load.Game;

/** A place on a map where one of the ghost bugs can happen. */
public sealed interface Risk extends AuditEntry permits CrushRisk, FiringLine {
    Evidence evidence();

    @Override
    default String standing() {
        return evidence().rank().title();
    }

    /** Whether a finding in its demonstration is the one meant. */
    boolean isShownBy(Finding finding);

    /** The edits and commands that make it happen in {@link Audit#gameOf its game}. */
    Inputs demonstration(Game game);
}
