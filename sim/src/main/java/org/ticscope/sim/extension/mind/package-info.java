/** Minds: what every form of mind shares. The forms are in the packages below, and the calls that they make in {@code calls}. */
@NullMarked
package org.ticscope.sim.extension.mind;

import org.jspecify.annotations.NullMarked;
