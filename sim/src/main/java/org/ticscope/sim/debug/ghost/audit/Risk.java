package org.ticscope.sim.debug.ghost.audit;

import java.util.Map;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.load.Game;

/** A place on a map where one of the ghost bugs can happen. */
public sealed interface Risk permits CrushRisk, FiringLine {
    /** Its kind in JSON. */
    String key();

    String title();

    /** A few sentences, with editor numbers. */
    String summary();

    Stretch place();

    /** Numbers for programs, by their names in JSON. */
    Map<String, Object> facts();

    /** Whether a finding in its demonstration is the one meant. */
    boolean isShownBy(Finding finding);

    /** The edits and commands that make it happen in the audited game. */
    Inputs demonstration(Game game);
}
