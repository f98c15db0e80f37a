/** The user's changes to a world, as values that can be logged, replayed and saved. */
@NullMarked
package org.ticscope.sim.debug.edit;

import org.jspecify.annotations.NullMarked;
