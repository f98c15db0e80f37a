/** The overlays' switches and panels. */
@NullMarked
package org.ticscope.app.features.overlays;

import org.jspecify.annotations.NullMarked;
