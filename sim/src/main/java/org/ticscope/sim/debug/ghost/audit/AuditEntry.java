package org.ticscope.sim.debug.ghost.audit;

import java.util.Map;
import org.ticscope.sim.debug.ghost.Stretch;

/** Something that an audit lists. */
public sealed interface AuditEntry permits Risk, Trapped {
    /** Its kind in JSON. */
    String key();

    String title();

    /** A few sentences, with editor numbers. */
    String summary();

    Stretch place();

    /** Numbers for programs, by their names in JSON. */
    Map<String, Object> facts();

    /** A word or two for the class that it is listed in, such as "Reachable". */
    String standing();
}
