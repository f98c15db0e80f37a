package org.ticscope.sim.debug.edit;

import java.util.Map;

/** The kinds of change that switch the fixes for Doom's bugs. */
final class FixChanges {
    static final Map<String, Class<? extends Change>> KINDS = Map.of();

    private FixChanges() {}
}
