/** Setting the open run against another version of its files, another demo or another switch. */
@NullMarked
package org.ticscope.app.features.compare;

import org.jspecify.annotations.NullMarked;
