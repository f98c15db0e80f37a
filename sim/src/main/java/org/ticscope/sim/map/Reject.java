package org.ticscope.sim.map;

/** The REJECT table: one bit for each pair of sectors, set when neither can see the other. Bits past its end are 0. */
public record Reject(byte[] bits, int sectorCount, boolean wasShort) {
    /** How many bytes of other memory follow a short lump. */
    private static final int PADDING = 16;

    public static Reject empty(int sectorCount) {
        return new Reject(new byte[0], sectorCount, false);
    }

    /** Whether a pair's bit is one of those that Doom finds after the end of a short lump. */
    public boolean liesPastTheLump(int fromSector, int toSector) {
        return wasShort && ((long) fromSector * sectorCount + toSector) >> 3 >= lumpBytes();
    }

    /** How many of the bytes are the map's own. */
    public int lumpBytes() {
        return wasShort ? bits.length - PADDING : bits.length;
    }

    public boolean forbidsSight(int fromSector, int toSector) {
        long pair = (long) fromSector * sectorCount + toSector;
        return pair >> 3 < bits.length && (bits[(int) (pair >> 3)] >> (pair & 7) & 1) != 0;
    }
}
