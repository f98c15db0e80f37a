package org.ticscope.sim.debug.states;

import org.ticscope.sim.probe.StateCause;

/** A change of state, and why it came about. */
public record Transition(int from, int to, StateCause cause) {}
