/** The states overlay and the state graph. */
@NullMarked
package org.ticscope.app.picture.overlays.states;

import org.jspecify.annotations.NullMarked;
