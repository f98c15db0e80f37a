/** The program's entry point. */
@NullMarked
package org.ticscope.app;

import org.jspecify.annotations.NullMarked;
