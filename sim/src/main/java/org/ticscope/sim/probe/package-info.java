/** The events by which play reports each test, random draw and change. They carry numbers, never words. */
@NullMarked
package org.ticscope.sim.probe;

import org.jspecify.annotations.NullMarked;
