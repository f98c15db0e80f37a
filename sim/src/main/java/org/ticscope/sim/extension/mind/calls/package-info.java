/** The calls of {@code org.ticscope.mind}, carried out in a world. Mind files and programs both go through {@link org.ticscope.sim.extension.mind.calls.Call}. */
@NullMarked
package org.ticscope.sim.extension.mind.calls;

import org.jspecify.annotations.NullMarked;
