package org.ticscope.sim.debug.ghost;

import org.ticscope.sim.play.Mobj;

/** A mobj's box, in fixed point. */
public record Size(int radius, int height) {
    static Size of(Mobj mobj) {
        return new Size(mobj.radius, mobj.height);
    }

    /** What its type's table gives. */
    static Size properTo(Mobj mobj) {
        return new Size(mobj.info.radius(), mobj.info.height());
    }

    public boolean isNothing() {
        return Mobj.isGhostSize(radius, height);
    }
}
