/** Writes maps as WAD files that Doom itself can play. */
@NullMarked
package org.ticscope.sim.scenario.export;

import org.jspecify.annotations.NullMarked;
