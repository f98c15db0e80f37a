package org.ticscope.sim.debug.words;

/** The value of what is not there: no target, an event that never happened, a field of a removed mobj. */
public enum Nothing {
    NONE
}
