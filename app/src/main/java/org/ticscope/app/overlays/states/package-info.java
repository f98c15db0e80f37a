/** The states overlay and the state graph. */
@NullMarked
package org.ticscope.app.overlays.states;

import org.jspecify.annotations.NullMarked;
