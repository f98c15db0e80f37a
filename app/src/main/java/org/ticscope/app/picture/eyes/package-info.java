/** The first-person picture of a world, drawn pixel by pixel with no window, and the figures that stand in for sprites. */
@NullMarked
package org.ticscope.app.picture.eyes;

import org.jspecify.annotations.NullMarked;
