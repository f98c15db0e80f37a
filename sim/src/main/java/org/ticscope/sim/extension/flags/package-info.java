/** Heretic's and Hexen's actor flags, acting on Doom's mobjs. */
@NullMarked
package org.ticscope.sim.extension.flags;

import org.jspecify.annotations.NullMarked;
