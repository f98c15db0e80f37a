package org.ticscope.sim.play;

/** Which screen the game is on. Mobjs think only in a level; on the others the last level stands still. */
public enum Phase {
    LEVEL,
    TALLY,
    TEXT_SCREEN,
    ENDED
}
