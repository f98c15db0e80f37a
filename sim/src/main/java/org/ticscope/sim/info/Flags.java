package org.ticscope.sim.info;

import java.util.List;

/** The MF_ bits of a mobj. */
public final class Flags {
    public static final int SPECIAL = 1 << 0;
    public static final int SOLID = 1 << 1;
    public static final int SHOOTABLE = 1 << 2;
    public static final int NOSECTOR = 1 << 3;
    public static final int NOBLOCKMAP = 1 << 4;
    public static final int AMBUSH = 1 << 5;
    public static final int JUSTHIT = 1 << 6;
    public static final int JUSTATTACKED = 1 << 7;
    public static final int SPAWNCEILING = 1 << 8;
    public static final int NOGRAVITY = 1 << 9;
    public static final int DROPOFF = 1 << 10;
    public static final int PICKUP = 1 << 11;
    public static final int NOCLIP = 1 << 12;
    public static final int SLIDE = 1 << 13;
    public static final int FLOAT = 1 << 14;
    public static final int TELEPORT = 1 << 15;
    public static final int MISSILE = 1 << 16;
    public static final int DROPPED = 1 << 17;
    public static final int SHADOW = 1 << 18;
    public static final int NOBLOOD = 1 << 19;
    public static final int CORPSE = 1 << 20;
    public static final int INFLOAT = 1 << 21;
    public static final int COUNTKILL = 1 << 22;
    public static final int COUNTITEM = 1 << 23;
    public static final int SKULLFLY = 1 << 24;
    public static final int NOTDMATCH = 1 << 25;

    /** Where the two bits of the player's colour begin. */
    public static final int TRANSLATION_SHIFT = 26;

    /** Doom's name for each bit, from bit 0. */
    public static final List<String> NAMES = List.of(
            "MF_SPECIAL",
            "MF_SOLID",
            "MF_SHOOTABLE",
            "MF_NOSECTOR",
            "MF_NOBLOCKMAP",
            "MF_AMBUSH",
            "MF_JUSTHIT",
            "MF_JUSTATTACKED",
            "MF_SPAWNCEILING",
            "MF_NOGRAVITY",
            "MF_DROPOFF",
            "MF_PICKUP",
            "MF_NOCLIP",
            "MF_SLIDE",
            "MF_FLOAT",
            "MF_TELEPORT",
            "MF_MISSILE",
            "MF_DROPPED",
            "MF_SHADOW",
            "MF_NOBLOOD",
            "MF_CORPSE",
            "MF_INFLOAT",
            "MF_COUNTKILL",
            "MF_COUNTITEM",
            "MF_SKULLFLY",
            "MF_NOTDMATCH");

    private Flags() {}
}
