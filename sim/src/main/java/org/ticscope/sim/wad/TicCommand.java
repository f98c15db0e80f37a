package org.ticscope.sim.wad;

/**
 * What one player asks for in one tic (ticcmd_t).
 *
 * @param forward a signed byte: 25 walks and 50 runs
 * @param side a signed byte, positive to the right: 24 walks and 40 runs
 * @param turn a signed short, positive to the left: the top 16 bits of an angle
 * @param buttons an unsigned byte
 */
public record TicCommand(int forward, int side, int turn, int buttons) {
    public static final TicCommand IDLE = new TicCommand(0, 0, 0, 0);

    public static final int ATTACK = 1;
    public static final int USE = 2;
    public static final int CHANGE_WEAPON = 4;
    public static final int WEAPON_SHIFT = 3;

    /** Marks a command whose other bits mean pause or save rather than buttons. */
    public static final int SPECIAL = 0x80;

    public boolean presses(int button) {
        return (buttons & button) != 0;
    }

    public boolean togglesPause() {
        return presses(SPECIAL) && (buttons & 3) == 1;
    }

    /** The weapon key, from 0, when {@link #CHANGE_WEAPON} is pressed. */
    public int weaponKey() {
        return (buttons >> WEAPON_SHIFT) & 7;
    }
}
