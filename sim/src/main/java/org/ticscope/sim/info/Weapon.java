package org.ticscope.sim.info;

import java.util.List;

/** The player's weapons, numbered as DeHackEd numbers them. */
public enum Weapon {
    FIST,
    PISTOL,
    SHOTGUN,
    CHAINGUN,
    ROCKET_LAUNCHER,
    PLASMA_RIFLE,
    BFG,
    CHAINSAW,
    SUPER_SHOTGUN;

    public static final List<Weapon> ALL = List.of(values());
}
