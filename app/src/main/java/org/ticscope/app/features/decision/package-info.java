/** The Decision panel, stepping inside a tic, and questions. */
@NullMarked
package org.ticscope.app.features.decision;

import org.jspecify.annotations.NullMarked;
