/** The map on screen: its layers, the pointer and keys on it, and what floats over it. */
@NullMarked
package org.ticscope.app.shell.mapview;

import org.jspecify.annotations.NullMarked;
