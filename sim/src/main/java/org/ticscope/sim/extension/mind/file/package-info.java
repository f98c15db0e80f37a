/** Mind files: an indented tree of nodes, read here and run by {@code nodes}. */
@NullMarked
package org.ticscope.sim.extension.mind.file;

import org.jspecify.annotations.NullMarked;
