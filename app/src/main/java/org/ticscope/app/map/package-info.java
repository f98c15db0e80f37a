/** The picture of a level: its floors, lines and mobjs, and the overlays on top. Nothing here needs a window. */
@NullMarked
package org.ticscope.app.map;

import org.jspecify.annotations.NullMarked;
