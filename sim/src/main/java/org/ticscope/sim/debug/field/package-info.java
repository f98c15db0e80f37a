/** The catalogue of fields that can be inspected, watched and edited, with their meanings and their limits. */
@NullMarked
package org.ticscope.sim.debug.field;

import org.jspecify.annotations.NullMarked;
