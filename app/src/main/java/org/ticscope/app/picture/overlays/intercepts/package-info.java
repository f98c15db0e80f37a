/** The intercepts overlay and its diagram. */
@NullMarked
package org.ticscope.app.picture.overlays.intercepts;

import org.jspecify.annotations.NullMarked;
