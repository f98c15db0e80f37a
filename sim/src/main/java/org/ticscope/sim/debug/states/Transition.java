package org.ticscope.sim.debug.states;

/** A change of state, and why it came about. */
public record Transition(int from, int to, StateCause cause) {}
