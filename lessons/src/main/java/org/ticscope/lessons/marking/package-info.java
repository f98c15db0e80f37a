/** What a student has done: progress between starts, the submission, and its marking. */
@NullMarked
package org.ticscope.lessons.marking;

import org.jspecify.annotations.NullMarked;
