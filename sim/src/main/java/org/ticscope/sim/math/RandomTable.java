package org.ticscope.sim.math;

/** All of Doom's chance: 256 fixed numbers, read in a circle. */
public final class RandomTable {
    public static final int SIZE = 256;

    private static final int[] VALUES = NumberTable.read("rndtable.txt", SIZE);

    private RandomTable() {}

    public static int at(int index) {
        return VALUES[index & (SIZE - 1)];
    }
}
