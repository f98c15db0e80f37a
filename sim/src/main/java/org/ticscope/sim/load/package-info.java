/** Turns what a user names (a scenario, WADs, patches, a demo) into a game that is ready to start. */
@NullMarked
package org.ticscope.sim.load;

import org.jspecify.annotations.NullMarked;
