/** What monsters decide and do: the action routines. */
@NullMarked
package org.ticscope.sim.play.monsters;

import org.jspecify.annotations.NullMarked;
