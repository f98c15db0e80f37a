/** What the user is looking at, as a value that the window, lessons, saved files and the command line can all set. */
@NullMarked
package org.ticscope.sim.debug.view;

import org.jspecify.annotations.NullMarked;
