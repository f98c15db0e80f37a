/** Opening files: by menu, drop or command line, the map and skill chooser, recent files, and reloading. */
@NullMarked
package org.ticscope.app.shell.open;

import org.jspecify.annotations.NullMarked;
