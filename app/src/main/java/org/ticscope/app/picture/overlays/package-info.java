/** The overlays of the map. Each larger one has a package, with the diagrams that its panel shows. */
@NullMarked
package org.ticscope.app.picture.overlays;

import org.jspecify.annotations.NullMarked;
