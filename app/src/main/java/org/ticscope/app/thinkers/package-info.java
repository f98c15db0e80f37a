/** The thinker list, live and in true order. */
@NullMarked
package org.ticscope.app.thinkers;

import org.jspecify.annotations.NullMarked;
