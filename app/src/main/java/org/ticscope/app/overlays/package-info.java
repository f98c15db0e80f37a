/** The overlays that show what monsters sense, and their panels. */
@NullMarked
package org.ticscope.app.overlays;

import org.jspecify.annotations.NullMarked;
