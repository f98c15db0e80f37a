package org.ticscope.sim.extension.ailist;

import org.ticscope.sim.extension.path.FreeSteps;
import org.ticscope.sim.play.Mobj;

/** How fast an order moves a monster. A jog is Doom's own speed. */
enum Pace {
    WALK(1),
    JOG(2),
    RUN(4);

    private final int halfStrides;

    Pace(int halfStrides) {
        this.halfStrides = halfStrides;
    }

    int stride(Mobj mobj) {
        return FreeSteps.stride(mobj) / 2 * halfStrides;
    }
}
