/** The sight overlay and the view from the side. */
@NullMarked
package org.ticscope.app.picture.overlays.sight;

import org.jspecify.annotations.NullMarked;
