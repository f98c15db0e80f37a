package org.ticscope.sim.extension.mind;

/** One design at work in one world, for all the monsters that have it. */
public interface Runner {
    /** One monster's thinking for this tic. A fault in the mind halts play, naming its file and line. */
    void think(Agent agent);

    /** An equal runner that shares nothing changeable with this one. */
    Runner copy();

    /** The monster has died or lost this mind. If it thinks again, it starts afresh. */
    void forget(int mobj);

    /** A few words for the monster's label, such as its state's name, or "" to name what its body is doing. */
    default String doing(int mobj) {
        return "";
    }
}
