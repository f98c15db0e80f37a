/** The player: commands, weapons and pickups. */
@NullMarked
package org.ticscope.sim.play.players;

import org.jspecify.annotations.NullMarked;
