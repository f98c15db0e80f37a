/** The language of Perfect Dark's AI lists: commands, their bytes, source text and its checks. */
@NullMarked
package org.ticscope.sim.extension.ailist.code;

import org.jspecify.annotations.NullMarked;
