package org.ticscope.sim.extension.body;

import org.ticscope.sim.extension.path.FreeSteps;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.play.Mobj;

/** How fast an order moves a monster. A jog is Doom's own speed. */
public enum Pace {
    WALK(1),
    JOG(2),
    RUN(4);

    private static final int LONGEST_LOOP = 64;

    private final int halfStrides;

    Pace(int halfStrides) {
        this.halfStrides = halfStrides;
    }

    /** How far it goes at each call of A_Chase. */
    int stride(Mobj mobj) {
        return FreeSteps.stride(mobj) / 2 * halfStrides;
    }

    /** The same spread over the tics of its chasing states, in fixed point. */
    public int perTic(Mobj mobj, Tables tables) {
        int strides = 0;
        int tics = 0;
        State state = tables.state(mobj.info.seeState());
        for (int i = 0; i < LONGEST_LOOP && state.tics() >= 0; i++) {
            strides += Body.isStride(state.action()) ? 1 : 0;
            tics += state.tics();
            if (state.next() == mobj.info.seeState() || !tables.hasState(state.next())) {
                break;
            }
            state = tables.state(state.next());
        }
        return (int) ((long) stride(mobj) * strides / Math.max(1, tics));
    }
}
