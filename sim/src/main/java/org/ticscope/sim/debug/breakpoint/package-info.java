/** What a breakpoint waits for, and how it recognises that among a tic's events. */
@NullMarked
package org.ticscope.sim.debug.breakpoint;

import org.jspecify.annotations.NullMarked;
