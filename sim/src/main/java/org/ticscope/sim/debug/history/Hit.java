package org.ticscope.sim.debug.history;

import org.ticscope.sim.debug.breakpoint.Breakpoint;

/**
 * The event at which a breakpoint stops.
 *
 * @param mobj whom it happened to, or 0
 * @param problem why its condition could not be worked out, if that is why it stopped, or ""
 */
public record Hit(Cursor cursor, Breakpoint breakpoint, int mobj, String problem) {}
