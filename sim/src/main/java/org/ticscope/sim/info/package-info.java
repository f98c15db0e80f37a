/** The tables that describe every state, mobj type and weapon, and the patches that change them. */
@NullMarked
package org.ticscope.sim.info;

import org.jspecify.annotations.NullMarked;
