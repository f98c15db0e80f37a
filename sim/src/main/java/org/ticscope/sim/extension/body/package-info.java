/** The body that AI lists, mind files and programs all give their orders to. */
@NullMarked
package org.ticscope.sim.extension.body;

import org.jspecify.annotations.NullMarked;
