/** What shots, noises, looks and blasts leave behind on the map. */
@NullMarked
package org.ticscope.app.picture.overlays.marks;

import org.jspecify.annotations.NullMarked;
