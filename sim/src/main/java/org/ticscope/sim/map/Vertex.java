package org.ticscope.sim.map;

/** A point, in fixed point. */
public record Vertex(int x, int y) {}
