/** Collision, momentum, sliding and traces through the blockmap. */
@NullMarked
package org.ticscope.sim.play.movement;

import org.jspecify.annotations.NullMarked;
