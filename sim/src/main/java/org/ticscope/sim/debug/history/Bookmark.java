package org.ticscope.sim.debug.history;

/** A named moment on one branch. */
public record Bookmark(String name, int branch, Cursor cursor) {}
