package org.ticscope.sim.debug.edit;

import java.util.Map;

/** The kinds of change that give out AI lists and ways of moving. */
final class ListChanges {
    static final Map<String, Class<? extends Change>> KINDS = Map.of();

    private ListChanges() {}
}
