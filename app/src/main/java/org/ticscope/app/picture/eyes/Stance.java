package org.ticscope.app.picture.eyes;

import org.ticscope.app.picture.map.MobjKind;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.play.Mobj;

/** What a figure is seen to be doing. */
enum Stance {
    STANDING(0, 0),
    LEFT_STEP(1, 0),
    RIGHT_STEP(-1, 0),
    AIMING(0, 0),
    STRIKING(0, 0),
    HURT(0, 12),
    REELING(0, 30),
    FALLING(0, 62),
    DEAD(0, 90);

    /** Which leg is forward, or 0. */
    final int stride;

    /** How far it has keeled over, in degrees. */
    final int tilt;

    Stance(int stride, int tilt) {
        this.stride = stride;
        this.tilt = tilt;
    }

    static Stance of(Mobj mobj, StateGroup group) {
        Action action = mobj.state.action();
        return switch (group) {
            // Scenery in a monster's shape is one of the map's ready-made corpses.
            case SPAWN -> MobjKind.of(mobj) == MobjKind.SCENERY ? DEAD : STANDING;
            case SEE -> mobj.state.frame() % 2 == 0 ? LEFT_STEP : RIGHT_STEP;
            case MELEE, MISSILE, OTHER ->
                mobj.state.bright() || (action != Action.NONE && action != Action.FACE_TARGET) ? STRIKING : AIMING;
            case PAIN -> HURT;
            case DEATH, EXTREME_DEATH -> mobj.tics == -1 ? DEAD : mobj.has(Flags.SOLID) ? REELING : FALLING;
            case RAISE -> FALLING;
        };
    }

    boolean attacks() {
        return this == AIMING || this == STRIKING;
    }

    boolean isDown() {
        return tilt > HURT.tilt;
    }
}
