package org.ticscope.sim.debug.senses;

/** A blockmap cell that was searched. Outside the grid, as the engine believes it to be, a search finds nothing. */
public record Cell(int column, int row, boolean inGrid) {}
