package org.ticscope.sim.info;

/** The states that Doom's code names outright, whatever a patch has put in them. */
public final class StateId {
    public static final int NULL = 0;
    public static final int PLAY = of("S_PLAY");
    public static final int PLAY_RUN1 = of("S_PLAY_RUN1");
    public static final int PLAY_ATK1 = of("S_PLAY_ATK1");
    public static final int PLAY_ATK2 = of("S_PLAY_ATK2");
    public static final int CHAIN1 = of("S_CHAIN1");
    public static final int PUFF3 = of("S_PUFF3");
    public static final int BLOOD2 = of("S_BLOOD2");
    public static final int BLOOD3 = of("S_BLOOD3");
    public static final int GIBS = of("S_GIBS");
    public static final int VILE_HEAL1 = of("S_VILE_HEAL1");
    public static final int BRAINEXPLODE1 = of("S_BRAINEXPLODE1");
    public static final int SARG_RUN1 = of("S_SARG_RUN1");
    static final int SARG_PAIN2 = of("S_SARG_PAIN2");

    private StateId() {}

    private static int of(String name) {
        return Tables.STOCK.stateNamed(name).orElseThrow().number();
    }
}
