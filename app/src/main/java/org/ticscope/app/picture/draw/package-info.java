/** One small drawing interface, with back ends for the screen, PNG, GIF and SVG, and the palette that all share. */
@NullMarked
package org.ticscope.app.picture.draw;

import org.jspecify.annotations.NullMarked;
