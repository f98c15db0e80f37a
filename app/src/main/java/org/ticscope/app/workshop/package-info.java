/** The type and state editor, the flag browser and experiments. */
@NullMarked
package org.ticscope.app.workshop;

import org.jspecify.annotations.NullMarked;
