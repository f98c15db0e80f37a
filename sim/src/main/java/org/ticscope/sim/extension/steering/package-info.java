/** Ways of moving that Doom lacks, to compare with its chase. */
@NullMarked
package org.ticscope.sim.extension.steering;

import org.jspecify.annotations.NullMarked;
