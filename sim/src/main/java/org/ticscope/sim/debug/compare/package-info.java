/** Two runs played in step, perhaps of different files: where they part, and why. */
@NullMarked
package org.ticscope.sim.debug.compare;

import org.jspecify.annotations.NullMarked;
