package org.ticscope.sim.debug.edit;

import java.util.Map;

/** The kinds of change that switch Heretic's and Hexen's flags. */
final class FlagChanges {
    static final Map<String, Class<? extends Change>> KINDS = Map.of();

    private FlagChanges() {}
}
