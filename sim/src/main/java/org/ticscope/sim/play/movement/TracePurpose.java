package org.ticscope.sim.play.movement;

/** Why a line is traced through the blockmap. */
public enum TracePurpose {
    SHOT,
    AIM,
    USE,
    SLIDE;

    public boolean collectsThings() {
        return this == SHOT || this == AIM;
    }
}
