/** The picture of a level: its floors, lines and mobjs, and the overlays on top. Nothing here needs a window. */
@NullMarked
package org.ticscope.app.picture.map;

import org.jspecify.annotations.NullMarked;
