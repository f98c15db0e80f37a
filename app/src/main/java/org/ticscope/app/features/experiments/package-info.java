/** The dialog that sets up an experiment, and its chart and table. */
@NullMarked
package org.ticscope.app.features.experiments;

import org.jspecify.annotations.NullMarked;
