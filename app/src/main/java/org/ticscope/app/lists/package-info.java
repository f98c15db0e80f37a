/** AI lists, path search and steering. */
@NullMarked
package org.ticscope.app.lists;

import org.jspecify.annotations.NullMarked;
