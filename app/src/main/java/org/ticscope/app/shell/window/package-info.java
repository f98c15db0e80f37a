/** The window's frame: menus, toolbar, docks and sheets. */
@NullMarked
package org.ticscope.app.shell.window;

import org.jspecify.annotations.NullMarked;
