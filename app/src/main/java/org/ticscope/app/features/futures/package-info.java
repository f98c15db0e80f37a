/** The next few seconds on the map, and the fan of runs that differ only in luck. */
@NullMarked
package org.ticscope.app.features.futures;

import org.jspecify.annotations.NullMarked;
