/** What every reader of users' files shares: refusals and warnings. */
@NullMarked
package org.ticscope.sim.input;

import org.jspecify.annotations.NullMarked;
