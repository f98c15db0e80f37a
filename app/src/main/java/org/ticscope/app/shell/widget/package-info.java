/** Controls and styles that know nothing of the run. */
@NullMarked
package org.ticscope.app.shell.widget;

import org.jspecify.annotations.NullMarked;
