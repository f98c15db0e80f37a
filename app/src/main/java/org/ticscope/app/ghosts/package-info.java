/** The ghost lab. */
@NullMarked
package org.ticscope.app.ghosts;

import org.jspecify.annotations.NullMarked;
