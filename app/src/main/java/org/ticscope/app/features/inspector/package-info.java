/** The inspector: every field of the selection, to read and to edit. */
@NullMarked
package org.ticscope.app.features.inspector;

import org.jspecify.annotations.NullMarked;
