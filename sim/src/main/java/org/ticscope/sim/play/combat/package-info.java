/** Aiming, bullets, missiles, blasts, damage and death. */
@NullMarked
package org.ticscope.sim.play.combat;

import org.jspecify.annotations.NullMarked;
