/** The search for commands and mobjs, and the sheet of shortcuts. */
@NullMarked
package org.ticscope.app.shell.search;

import org.jspecify.annotations.NullMarked;
