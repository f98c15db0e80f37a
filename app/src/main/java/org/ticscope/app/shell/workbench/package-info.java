/** What the window's parts share, and the hooks by which a feature adds to it. Only the shell needs a window. */
@NullMarked
package org.ticscope.app.shell.workbench;

import org.jspecify.annotations.NullMarked;
