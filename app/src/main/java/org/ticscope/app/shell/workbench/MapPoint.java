package org.ticscope.app.shell.workbench;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.view.Subject;

/**
 * A place on the map that the user has clicked, in map units.
 *
 * @param subject the mobj, line or sector that is there
 */
public record MapPoint(double x, double y, @Nullable Subject subject) {}
