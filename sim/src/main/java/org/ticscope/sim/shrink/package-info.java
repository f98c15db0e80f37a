/** Turns a ghost or an overflow into a small map and a short demo that show the same bug at the same place. */
@NullMarked
package org.ticscope.sim.shrink;

import org.jspecify.annotations.NullMarked;
