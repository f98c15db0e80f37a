package org.ticscope.sim.play;

import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.wad.GameOptions;

/** Doom's global variables that are read after the call that set them, even on a later level. Overflows land here. */
public final class Scratch {
    private static final int SHORTS_PER_START = 5;

    /** The gap through the last line measured (P_LineOpening). */
    public int openTop;

    public int openBottom;
    public int openRange;
    public int lowFloor;

    /** The vertical aim that all pellets of one shot share. */
    public int bulletSlope;

    /** The range of the last aim or shot, by which a puff knows that it came from a punch. */
    public int attackRange;

    /** Flips at each spit of the final boss, which skips every other one on easy skills. */
    public boolean spitToggle;

    /** Whether an overflow left a stand-in for a host address in {@link #openTop}, or in the player starts. */
    public boolean openTopIsStandIn;

    public boolean startsHoldStandIn;

    /** The four player starts as they lie in memory. */
    private final short[] playerStarts = new short[SHORTS_PER_START * GameOptions.MAX_PLAYERS];

    void copyFrom(Scratch original) {
        openTop = original.openTop;
        openBottom = original.openBottom;
        openRange = original.openRange;
        lowFloor = original.lowFloor;
        bulletSlope = original.bulletSlope;
        attackRange = original.attackRange;
        spitToggle = original.spitToggle;
        openTopIsStandIn = original.openTopIsStandIn;
        startsHoldStandIn = original.startsHoldStandIn;
        System.arraycopy(original.playerStarts, 0, playerStarts, 0, playerStarts.length);
    }

    /** P_LineOpening. A line with no back sets only the range, and leaves the rest from the line before. */
    public void measureOpening(Line line, Sector[] sectors) {
        if (line.backSector == Line.NONE) {
            openRange = 0;
            return;
        }
        Sector front = sectors[line.frontSector];
        Sector back = sectors[line.backSector];
        openTop = Math.min(front.ceiling, back.ceiling);
        openBottom = Math.max(front.floor, back.floor);
        lowFloor = Math.min(front.floor, back.floor);
        openRange = openTop - openBottom;
        openTopIsStandIn = false;
    }

    public MapThing playerStart(int player) {
        int at = player * SHORTS_PER_START;
        return new MapThing(
                playerStarts[at],
                playerStarts[at + 1],
                playerStarts[at + 2],
                playerStarts[at + 3],
                playerStarts[at + 4]);
    }

    public void setPlayerStart(int player, MapThing start) {
        short[] fields = {
            (short) start.x(), (short) start.y(), (short) start.angle(), (short) start.type(), (short) start.options()
        };
        System.arraycopy(fields, 0, playerStarts, player * SHORTS_PER_START, SHORTS_PER_START);
    }

    /** One of the ten 32-bit words that the player starts fill. */
    public int playerStartWord(int word) {
        return (playerStarts[2 * word] & 0xFFFF) | (playerStarts[2 * word + 1] << 16);
    }

    public void setPlayerStartWord(int word, int value) {
        playerStarts[2 * word] = (short) value;
        playerStarts[2 * word + 1] = (short) (value >> 16);
    }
}
