/** The thinkers overlay and the linked list. */
@NullMarked
package org.ticscope.app.picture.overlays.thinkers;

import org.jspecify.annotations.NullMarked;
