/** Writing minds, giving them to monsters, and reading their logs and their source as they run. */
@NullMarked
package org.ticscope.app.features.minds;

import org.jspecify.annotations.NullMarked;
