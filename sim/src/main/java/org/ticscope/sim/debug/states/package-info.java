/** The state machine of a mobj type, worked out from the tables in force. */
@NullMarked
package org.ticscope.sim.debug.states;

import org.jspecify.annotations.NullMarked;
