package org.ticscope.sim.play;

/** The six keys. A lock takes the card or the skull of its colour. */
public enum Key {
    BLUE_CARD,
    YELLOW_CARD,
    RED_CARD,
    BLUE_SKULL,
    YELLOW_SKULL,
    RED_SKULL
}
