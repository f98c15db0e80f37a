/** The scene editor: a grid to paint on, beside the scenario's text. */
@NullMarked
package org.ticscope.app.features.scenes;

import org.jspecify.annotations.NullMarked;
