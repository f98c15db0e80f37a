/** The window's frame: menus, toolbar, docks and sheets, and the list of features that fill them. */
@NullMarked
package org.ticscope.app.window;

import org.jspecify.annotations.NullMarked;
