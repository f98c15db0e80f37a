/** The timeline, edits, branches, breakpoints and saved investigations. */
@NullMarked
package org.ticscope.app.timeline;

import org.jspecify.annotations.NullMarked;
