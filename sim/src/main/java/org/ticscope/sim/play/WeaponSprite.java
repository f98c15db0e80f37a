package org.ticscope.sim.play;

/** The held weapon or its muzzle flash (pspdef_t): a state machine that is not a mobj. */
public final class WeaponSprite {
    /** A state's number, or 0 when nothing is shown. */
    public int state;

    public int tics;

    /** How far down the screen it is, in fixed point. This times raising and lowering. */
    public int y;

    void copyFrom(WeaponSprite original) {
        state = original.state;
        tics = original.tics;
        y = original.y;
    }
}
