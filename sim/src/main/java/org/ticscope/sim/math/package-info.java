/** Doom's arithmetic: 16.16 fixed point, binary angles and the random table. */
@NullMarked
package org.ticscope.sim.math;

import org.jspecify.annotations.NullMarked;
