/** Writes runs, scenarios and findings as files that a Doom port can play. */
@NullMarked
package org.ticscope.sim.debug.export;

import org.jspecify.annotations.NullMarked;
