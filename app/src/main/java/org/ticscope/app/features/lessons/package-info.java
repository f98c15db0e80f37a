/** The course. */
@NullMarked
package org.ticscope.app.features.lessons;

import org.jspecify.annotations.NullMarked;
