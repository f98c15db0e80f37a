/** Optional fixes for Doom's bugs. */
@NullMarked
package org.ticscope.sim.extension.fixes;

import org.jspecify.annotations.NullMarked;
