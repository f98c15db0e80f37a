/** The intercepts overlay and its table. */
@NullMarked
package org.ticscope.app.overlays.intercepts;

import org.jspecify.annotations.NullMarked;
