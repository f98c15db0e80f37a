package org.ticscope.sim.debug.explain.ask;

import org.ticscope.sim.debug.history.Cursor;

/**
 * What became of one bullet or missile, as far as its target goes.
 *
 * @param words the rest of a sentence, such as "passed over imp 4"
 */
record ShotFate(Cause cause, Cursor at, String words) {}
