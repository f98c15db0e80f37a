/** DeHackEd patches: reading them, writing them, and saying what they change. */
@NullMarked
package org.ticscope.sim.info.patch;

import org.jspecify.annotations.NullMarked;
