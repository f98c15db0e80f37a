/** What steering, squads and tactics work out and remember. It is all immutable, so overlays can keep it. */
@NullMarked
package org.ticscope.sim.extension.mind.tactics;

import org.jspecify.annotations.NullMarked;
