/** What the overlays and their panels share. */
@NullMarked
package org.ticscope.app.picture.overlays.common;

import org.jspecify.annotations.NullMarked;
