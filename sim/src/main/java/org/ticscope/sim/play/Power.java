package org.ticscope.sim.play;

/** The power-ups, each with the tics it lasts. Berserk counts up instead, and the map stays at 1. */
public enum Power {
    INVULNERABILITY(30 * 35),
    BERSERK(1),
    INVISIBILITY(60 * 35),
    RADIATION_SUIT(60 * 35),
    COMPUTER_MAP(1),
    LIGHT_GOGGLES(120 * 35);

    private final int tics;

    Power(int tics) {
        this.tics = tics;
    }

    public int tics() {
        return tics;
    }
}
