/** A recorded tic told in plain sentences, with each routine's rule beside it. The words are in this package's resources. */
@NullMarked
package org.ticscope.sim.debug.explain;

import org.jspecify.annotations.NullMarked;
