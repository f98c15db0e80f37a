/** The look of controls, and small parts that panels share. */
@NullMarked
package org.ticscope.app.widget;

import org.jspecify.annotations.NullMarked;
