/** Doors, lifts, floors, ceilings, lights and teleports, and the lines that set them off. */
@NullMarked
package org.ticscope.sim.play.sectors;

import org.jspecify.annotations.NullMarked;
