/** The trace: a text record of every change in a run, by which two runs are compared. */
@NullMarked
package org.ticscope.sim.debug.trace;

import org.jspecify.annotations.NullMarked;
