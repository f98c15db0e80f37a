/** Plays a lesson for one student: works out each page and its answer, and judges what the student does. */
@NullMarked
package org.ticscope.lessons.run;

import org.jspecify.annotations.NullMarked;
