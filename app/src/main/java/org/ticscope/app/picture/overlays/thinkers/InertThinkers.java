package org.ticscope.app.picture.overlays.thinkers;

import org.ticscope.app.picture.map.MobjKind;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.sectors.Light;

/** The thinkers whose turns decide nothing. A real map has hundreds, so long lists fold them away. */
public final class InertThinkers {
    /** A list this short is shown whole. */
    public static final int LONGEST_UNFOLDED = 30;

    private InertThinkers() {}

    /** Lights, and scenery, items, barrels and corpses at rest. A sleeping monster is not inert: it looks and listens. */
    public static boolean includes(Thinker thinker) {
        if (thinker.removed || !(thinker instanceof Mobj mobj)) {
            return !thinker.removed && thinker instanceof Light;
        }
        return mobj.momX == 0
                && mobj.momY == 0
                && switch (MobjKind.of(mobj)) {
                    case MARKER, SCENERY, ITEM, OBSTACLE -> true;
                    case BARREL -> mobj.health > 0;
                    case CORPSE -> mobj.tics == -1;
                    case MONSTER, PLAYER, MISSILE, EFFECT -> false;
                };
    }
}
