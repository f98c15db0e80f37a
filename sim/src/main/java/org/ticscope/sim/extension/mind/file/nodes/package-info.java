/** The nodes of a mind file. They never change: each monster keeps its own {@code MindState}. */
@NullMarked
package org.ticscope.sim.extension.mind.file.nodes;

import org.jspecify.annotations.NullMarked;
