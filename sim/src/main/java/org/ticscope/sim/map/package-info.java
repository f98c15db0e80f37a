/** A map's fixed geometry, its nodes, blockmap and REJECT table, and their readers and builders. */
@NullMarked
package org.ticscope.sim.map;

import org.jspecify.annotations.NullMarked;
