/** The overlays of what minds draw, steer by and work out. */
@NullMarked
package org.ticscope.app.features.tactics;

import org.jspecify.annotations.NullMarked;
