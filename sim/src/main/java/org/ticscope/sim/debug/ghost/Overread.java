package org.ticscope.sim.debug.ghost;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.map.Reject;

/** A REJECT lump that ends too soon: the words that follow it in memory, and the sight checks that read a set bit there. */
public record Overread(int lumpBytes, int sectorCount, List<Word> words, List<Read> reads) implements NearbyMemory {
    /** What follows the lump is the header that Doom's allocator puts on its next block. */
    private static final List<String> HEADER = List.of("next block's size", "its owner", "its tag", "its marker");

    /** Four bytes, whose lowest bit comes first in the table. */
    public record Word(String name, int value) {}

    /** A sight check that was refused, and its bit, counted from the end of the lump. */
    public record Read(Cursor at, int fromSector, int toSector, int bit) {}

    /** The list of reads is the caller's, who goes on adding to it. */
    static Overread of(Reject reject, List<Read> reads) {
        ByteBuffer bytes = ByteBuffer.wrap(reject.bits()).order(ByteOrder.LITTLE_ENDIAN);
        List<Word> words = IntStream.range(0, HEADER.size())
                .mapToObj(i -> new Word(HEADER.get(i), bytes.getInt(reject.lumpBytes() + i * Integer.BYTES)))
                .toList();
        return new Overread(reject.lumpBytes(), reject.sectorCount(), words, reads);
    }

    /** How many bits after the lump's end are taken for part of the table. */
    public long missingBits() {
        return (long) sectorCount * sectorCount - (long) lumpBytes * Byte.SIZE;
    }

    Word wordOf(Read read) {
        return words.get(read.bit() / Integer.SIZE);
    }

    @Override
    public List<Cursor> moments() {
        return reads.stream().map(Read::at).toList();
    }
}
