/** The sound overlay and the steppable flood. */
@NullMarked
package org.ticscope.app.picture.overlays.sound;

import org.jspecify.annotations.NullMarked;
