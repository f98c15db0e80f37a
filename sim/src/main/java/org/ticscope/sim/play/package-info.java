/** The world and its thinkers. */
@NullMarked
package org.ticscope.sim.play;

import org.jspecify.annotations.NullMarked;
