/** Perfect Dark's AI lists as a second way to drive a mobj: the machine, and what its commands do in Doom. */
@NullMarked
package org.ticscope.sim.extension.ailist;

import org.jspecify.annotations.NullMarked;
