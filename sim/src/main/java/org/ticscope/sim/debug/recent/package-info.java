/** What happened lately, gathered for the overlays. */
@NullMarked
package org.ticscope.sim.debug.recent;

import org.jspecify.annotations.NullMarked;
