/** Lessons as they are written: Markdown with blocks of statements, and the folders that hold them. */
@NullMarked
package org.ticscope.lessons.format;

import org.jspecify.annotations.NullMarked;
