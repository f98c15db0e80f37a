/** Minds that are Java or Python programs. Each runs in a child process, and its calls are recorded as inputs. */
@NullMarked
package org.ticscope.sim.extension.mind.program;

import org.jspecify.annotations.NullMarked;
