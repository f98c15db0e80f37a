/** Moving through a run's decisions, and putting questions to them. Everything here works on copies. */
@NullMarked
package org.ticscope.sim.debug.explain.ask;

import org.jspecify.annotations.NullMarked;
