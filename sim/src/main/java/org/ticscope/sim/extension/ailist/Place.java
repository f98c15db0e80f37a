package org.ticscope.sim.extension.ailist;

/** A place in a list: its id and a byte offset. */
public record Place(int list, int offset) {}
