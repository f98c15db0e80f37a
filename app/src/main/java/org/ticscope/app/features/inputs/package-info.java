/** The table of the player's commands, and the search among them. */
@NullMarked
package org.ticscope.app.features.inputs;

import org.jspecify.annotations.NullMarked;
