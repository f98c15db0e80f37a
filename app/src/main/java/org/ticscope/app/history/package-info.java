/** The History panel: branches and their comparison, edits with undo and redo, and bookmarks. */
@NullMarked
package org.ticscope.app.history;

import org.jspecify.annotations.NullMarked;
