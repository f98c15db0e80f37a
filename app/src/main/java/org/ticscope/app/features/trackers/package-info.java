/** Trackers: the user's own watched expressions, each with a plot over time. */
@NullMarked
package org.ticscope.app.features.trackers;

import org.jspecify.annotations.NullMarked;
