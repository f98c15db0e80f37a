/** Text in and out: reading and writing files, words and their places, plurals and numbers. */
@NullMarked
package org.ticscope.sim.text;

import org.jspecify.annotations.NullMarked;
