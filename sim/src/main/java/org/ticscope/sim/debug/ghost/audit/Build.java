package org.ticscope.sim.debug.ghost.audit;

import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;

/**
 * What decides where a mobj can go. Lengths are in fixed point.
 *
 * @param climbs whether steps and drops are nothing to it
 * @param barred whether monster-blocking lines stop it
 */
record Build(int radius, int height, boolean climbs, boolean barred) {
    static Build of(MobjInfo monster) {
        return new Build(
                monster.radius(), monster.height(), (monster.flags() & (Flags.FLOAT | Flags.DROPOFF)) != 0, true);
    }

    /** Players leap gaps and are thrown by blasts, so no ledge is taken to be beyond them. */
    static Build ofPlayer(Tables tables) {
        MobjInfo player = tables.info(MobjType.PLAYER);
        return new Build(player.radius(), player.height(), true, false);
    }

    Build climbing() {
        return new Build(radius, height, true, barred);
    }

    Build unbarred() {
        return new Build(radius, height, climbs, false);
    }
}
