/** AI lists, path search and steering. */
@NullMarked
package org.ticscope.app.features.lists;

import org.jspecify.annotations.NullMarked;
