/** The first-person view in the window: its panel, its inset on the map, and the choice of whose eyes. */
@NullMarked
package org.ticscope.app.features.eyes;

import org.jspecify.annotations.NullMarked;
