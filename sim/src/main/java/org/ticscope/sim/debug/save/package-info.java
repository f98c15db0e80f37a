/** Investigations on disk: the versioned .ticscope file, finding its sources again, and recovery after a crash. */
@NullMarked
package org.ticscope.sim.debug.save;

import org.jspecify.annotations.NullMarked;
