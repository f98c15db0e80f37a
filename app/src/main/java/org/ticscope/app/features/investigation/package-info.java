/** Saving and opening investigations, and keeping unsaved work from being lost. */
@NullMarked
package org.ticscope.app.features.investigation;

import org.jspecify.annotations.NullMarked;
