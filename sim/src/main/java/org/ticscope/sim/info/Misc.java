package org.ticscope.sim.info;

/** The loose numbers that DeHackEd's "Misc" section can set. */
public enum Misc {
    INITIAL_HEALTH("Initial Health", 100),
    INITIAL_BULLETS("Initial Bullets", 50),
    MAX_HEALTH("Max Health", 200),
    MAX_ARMOR("Max Armor", 200),
    GREEN_ARMOR_CLASS("Green Armor Class", 1),
    BLUE_ARMOR_CLASS("Blue Armor Class", 2),
    MAX_SOULSPHERE("Max Soulsphere", 200),
    SOULSPHERE_HEALTH("Soulsphere Health", 100),
    MEGASPHERE_HEALTH("Megasphere Health", 200),
    GOD_MODE_HEALTH("God Mode Health", 100),
    IDFA_ARMOR("IDFA Armor", 200),
    IDFA_ARMOR_CLASS("IDFA Armor Class", 2),
    IDKFA_ARMOR("IDKFA Armor", 200),
    IDKFA_ARMOR_CLASS("IDKFA Armor Class", 2),
    BFG_CELLS_PER_SHOT("BFG Cells/Shot", 40),
    MONSTERS_INFIGHT("Monsters Infight", Misc.INFIGHT_OFF);

    static final int INFIGHT_OFF = 202;
    public static final int INFIGHT_ON = 221;

    private final String dehackedName;
    private final int stock;

    Misc(String dehackedName, int stock) {
        this.dehackedName = dehackedName;
        this.stock = stock;
    }

    public String dehackedName() {
        return dehackedName;
    }

    int stock() {
        return stock;
    }

    public static boolean isInfightValue(int number) {
        return number == INFIGHT_ON || number == INFIGHT_OFF;
    }
}
