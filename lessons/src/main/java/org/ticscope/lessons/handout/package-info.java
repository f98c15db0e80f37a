/** A lesson as one HTML page for paper. */
@NullMarked
package org.ticscope.lessons.handout;

import org.jspecify.annotations.NullMarked;
