/** The user's own expressions, followed as a run plays: breakpoints on a condition, and trackers. */
@NullMarked
package org.ticscope.sim.debug.watch;

import org.jspecify.annotations.NullMarked;
