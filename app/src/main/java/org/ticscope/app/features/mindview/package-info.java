/** The live picture of a monster's mind file, and the breakpoints on its nodes. */
@NullMarked
package org.ticscope.app.features.mindview;

import org.jspecify.annotations.NullMarked;
