package org.ticscope.sim.debug.history;

import org.ticscope.sim.debug.breakpoint.Breakpoint;

/**
 * The event at which a breakpoint stops.
 *
 * @param mobj whom it happened to, or 0
 */
public record Hit(Cursor cursor, Breakpoint breakpoint, int mobj) {}
