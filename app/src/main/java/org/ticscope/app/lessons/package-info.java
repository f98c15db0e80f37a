/** The course. */
@NullMarked
package org.ticscope.app.lessons;

import org.jspecify.annotations.NullMarked;
