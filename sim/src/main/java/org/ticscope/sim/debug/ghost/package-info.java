/** Finds and explains ghosts and Doom's other accidents in a run, from the events that play reports. */
@NullMarked
package org.ticscope.sim.debug.ghost;

import org.jspecify.annotations.NullMarked;
