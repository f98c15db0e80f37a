/** The thinker list, live and in true order. */
@NullMarked
package org.ticscope.app.features.thinkers;

import org.jspecify.annotations.NullMarked;
