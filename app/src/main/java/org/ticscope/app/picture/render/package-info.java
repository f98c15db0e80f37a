/** Pictures of a run, made with no window: PNG, SVG and GIF. */
@NullMarked
package org.ticscope.app.picture.render;

import org.jspecify.annotations.NullMarked;
