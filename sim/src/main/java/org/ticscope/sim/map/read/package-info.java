/** Reads maps out of WADs, checking every number that play will follow. */
@NullMarked
package org.ticscope.sim.map.read;

import org.jspecify.annotations.NullMarked;
