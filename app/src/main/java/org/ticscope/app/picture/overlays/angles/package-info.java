/** The angles overlay and the BAM dial. */
@NullMarked
package org.ticscope.app.picture.overlays.angles;

import org.jspecify.annotations.NullMarked;
