/** The first minute: one monster waking, and the captions that lead to its decision. */
@NullMarked
package org.ticscope.app.features.tour;

import org.jspecify.annotations.NullMarked;
