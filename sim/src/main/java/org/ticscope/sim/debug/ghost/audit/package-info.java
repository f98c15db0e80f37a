/** Searches a map for places where ghosts can be made, before anyone plays it. */
@NullMarked
package org.ticscope.sim.debug.ghost.audit;

import org.jspecify.annotations.NullMarked;
