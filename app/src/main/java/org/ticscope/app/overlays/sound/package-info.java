/** The sound overlay and the steppable flood. */
@NullMarked
package org.ticscope.app.overlays.sound;

import org.jspecify.annotations.NullMarked;
