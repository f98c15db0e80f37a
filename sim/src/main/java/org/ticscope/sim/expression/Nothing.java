package org.ticscope.sim.expression;

/** The value of what is not there: no target, an event that never happened, a field of a removed mobj. */
public enum Nothing {
    NONE
}
