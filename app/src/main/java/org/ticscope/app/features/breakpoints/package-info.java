/** The Breakpoints panel, and the commands that run to a hit in either direction. */
@NullMarked
package org.ticscope.app.features.breakpoints;

import org.jspecify.annotations.NullMarked;
