/** What runs in a Java program's own process, and the form of the lines that pass between the two. */
@NullMarked
package org.ticscope.sim.extension.mind.program.child;

import org.jspecify.annotations.NullMarked;
