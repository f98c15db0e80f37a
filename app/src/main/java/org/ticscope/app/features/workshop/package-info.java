/** The type and state editor, and the flag browser. */
@NullMarked
package org.ticscope.app.features.workshop;

import org.jspecify.annotations.NullMarked;
