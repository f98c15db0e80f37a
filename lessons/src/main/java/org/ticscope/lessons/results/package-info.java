/** Where marks go: the sheets of Moodle and Canvas, Gradescope, and pages of feedback. */
@NullMarked
package org.ticscope.lessons.results;

import org.jspecify.annotations.NullMarked;
