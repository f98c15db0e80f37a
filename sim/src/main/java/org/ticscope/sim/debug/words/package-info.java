/** The words with which an expression asks about a run: its things, their fields and its events. They only read. */
@NullMarked
package org.ticscope.sim.debug.words;

import org.jspecify.annotations.NullMarked;
