/** What a monster can know: sight, hearing, and looking for players. */
@NullMarked
package org.ticscope.sim.play.senses;

import org.jspecify.annotations.NullMarked;
