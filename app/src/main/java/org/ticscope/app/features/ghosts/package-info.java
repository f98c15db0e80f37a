/** The ghost lab. */
@NullMarked
package org.ticscope.app.features.ghosts;

import org.jspecify.annotations.NullMarked;
