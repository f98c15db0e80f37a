package org.ticscope.mind;

/** A monster's mind. Each monster has an instance of its own, so fields are its memory. */
public interface Mind {
    /** Runs once a tic, 35 times a second, for as long as the monster lives. */
    void think(Self me);
}
