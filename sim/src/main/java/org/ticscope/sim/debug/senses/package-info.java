/** What mobjs see, hear and bump into, read from the probe's events or by asking the real code on a copy. */
@NullMarked
package org.ticscope.sim.debug.senses;

import org.jspecify.annotations.NullMarked;
