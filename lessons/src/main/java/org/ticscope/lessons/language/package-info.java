/** The expressions that lessons ask the simulation with. They can read a run and nothing else. */
@NullMarked
package org.ticscope.lessons.language;

import org.jspecify.annotations.NullMarked;
