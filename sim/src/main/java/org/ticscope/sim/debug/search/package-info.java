/** Changing a player's commands, and searching among them for an outcome. */
@NullMarked
package org.ticscope.sim.debug.search;

import org.jspecify.annotations.NullMarked;
