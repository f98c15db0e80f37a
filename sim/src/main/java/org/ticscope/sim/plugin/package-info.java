/** How the debugger finds behaviour that is not Doom's, without knowing it by name. */
@NullMarked
package org.ticscope.sim.plugin;

import org.jspecify.annotations.NullMarked;
