/** The tables as things to edit: a type's fields, its states, and the flags of three games. */
@NullMarked
package org.ticscope.sim.debug.workshop;

import org.jspecify.annotations.NullMarked;
