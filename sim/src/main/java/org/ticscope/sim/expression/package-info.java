/** The one language of conditions and measures. It knows no world: its caller gives it a vocabulary. */
@NullMarked
package org.ticscope.sim.expression;

import org.jspecify.annotations.NullMarked;
