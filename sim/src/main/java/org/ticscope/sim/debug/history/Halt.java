package org.ticscope.sim.debug.history;

/** A tic that cannot be finished, because Doom would hang or crash in it. Its steps up to that point can be looked at. */
public record Halt(int tic, String message) {}
