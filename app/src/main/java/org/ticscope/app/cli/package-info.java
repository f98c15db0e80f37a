/** The command line: one class for each command. */
@NullMarked
package org.ticscope.app.cli;

import org.jspecify.annotations.NullMarked;
