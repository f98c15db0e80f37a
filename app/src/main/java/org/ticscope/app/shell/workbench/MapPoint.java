package org.ticscope.app.shell.workbench;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/**
 * A place on the map that the user has clicked, in map units.
 *
 * @param subject the mobj, line or sector that is there
 */
public record MapPoint(double x, double y, @Nullable Subject subject) {
    public @Nullable Mobj mobjIn(World world) {
        return subject == null ? null : subject.mobjIn(world);
    }
}
