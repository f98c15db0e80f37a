/** Time travel: a run is its inputs and edits, and any moment of it is reached by replaying from a keyframe. */
@NullMarked
package org.ticscope.sim.debug.history;

import org.jspecify.annotations.NullMarked;
