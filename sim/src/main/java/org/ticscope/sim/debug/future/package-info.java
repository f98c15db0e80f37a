/** What would happen next, played on copies: as things stand, and from other places in the random table. */
@NullMarked
package org.ticscope.sim.debug.future;

import org.jspecify.annotations.NullMarked;
