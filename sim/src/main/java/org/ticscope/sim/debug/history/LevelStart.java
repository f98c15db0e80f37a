package org.ticscope.sim.debug.history;

/** The tic in which a level is loaded. */
public record LevelStart(int tic, String map) {}
