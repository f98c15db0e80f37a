/** Runs one scene many times with one thing varied, and measures each run. */
@NullMarked
package org.ticscope.sim.debug.experiment;

import org.jspecify.annotations.NullMarked;
