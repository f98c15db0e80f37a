/** Builders of nodes and blockmaps, for any geometry. */
@NullMarked
package org.ticscope.sim.map.build;

import org.jspecify.annotations.NullMarked;
