/** The search for commands and mobjs, and the sheet of shortcuts. */
@NullMarked
package org.ticscope.app.search;

import org.jspecify.annotations.NullMarked;
