package org.ticscope.sim.info;

import java.util.List;

/** The kinds of ammunition. */
public enum Ammo {
    BULLETS,
    SHELLS,
    CELLS,
    ROCKETS;

    public static final List<Ammo> ALL = List.of(values());

    /** The ammo type of a weapon that needs none. */
    public static final int NONE = 5;
}
