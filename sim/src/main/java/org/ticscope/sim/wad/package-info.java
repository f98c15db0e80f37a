/** WAD and demo files. */
@NullMarked
package org.ticscope.sim.wad;

import org.jspecify.annotations.NullMarked;
