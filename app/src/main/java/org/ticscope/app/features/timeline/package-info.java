/** The timeline, and the History panel with its branches, edits and bookmarks. */
@NullMarked
package org.ticscope.app.features.timeline;

import org.jspecify.annotations.NullMarked;
