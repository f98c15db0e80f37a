package org.ticscope.sim.map.read;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.wad.FileLimits;

/** P_LoadBlockMap. Offsets and line numbers are unsigned, and each list is kept as the lump has it. */
final class BlockmapReader {
    private static final int HEADER_WORDS = 4;
    private static final int END_OF_LIST = 0xffff;
    /** How many words a 16-bit offset can reach. */
    private static final int REACH = 0x10000;

    private final MapLumps lumps;
    private final int lineCount;
    private final char[] words;

    BlockmapReader(MapLumps lumps, int lineCount) {
        this.lumps = lumps;
        this.lineCount = lineCount;
        CharBuffer data = ByteBuffer.wrap(lumps.bytes(MapLumps.Part.BLOCKMAP))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asCharBuffer();
        this.words = new char[data.limit()];
        data.get(words);
    }

    /** The map's own blockmap; or none, with a notice that says why it is of no use. */
    Optional<Blockmap> read() {
        if (words.length < HEADER_WORDS) {
            return unusable("is missing");
        }
        int width = (short) words[2];
        int height = (short) words[3];
        if (width <= 0 || height <= 0) {
            return unusable("is " + width + " by " + height + " cells");
        }
        int firstList = HEADER_WORDS + width * height;
        if (firstList > words.length) {
            return unusable("is cut off");
        }
        if (hasWrappedOffsets(firstList)) {
            return unusable("is too large for its 16-bit offsets");
        }
        int[][] cells = new int[width * height][];
        int[][] listAt = new int[Math.min(words.length, REACH)][];
        int entries = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            int offset = words[HEADER_WORDS + cell];
            if (offset >= words.length) {
                return unusable("points past its end");
            }
            if (listAt[offset] == null) {
                int[] list = list(offset);
                if (list == null) {
                    return unusable("has a list with no end, or with a linedef that is not there");
                }
                entries += list.length;
                if (entries > FileLimits.BLOCKMAP_ENTRIES) {
                    return unusable("lists more than " + FileLimits.BLOCKMAP_ENTRIES + " linedefs");
                }
                listAt[offset] = list;
            }
            cells[cell] = listAt[offset];
        }
        return Optional.of(new Blockmap(Fixed.of((short) words[0]), Fixed.of((short) words[1]), width, height, cells));
    }

    /** An offset that overflowed starts again from 0, and so points into the table of offsets. */
    private boolean hasWrappedOffsets(int firstList) {
        for (int i = HEADER_WORDS; words.length > REACH && i < firstList; i++) {
            if (words[i] < firstList) {
                return true;
            }
        }
        return false;
    }

    private int @Nullable [] list(int offset) {
        int end = offset;
        while (end < words.length && words[end] != END_OF_LIST && words[end] < lineCount) {
            end++;
        }
        if (end == words.length || words[end] != END_OF_LIST) {
            return null;
        }
        int[] list = new int[end - offset];
        for (int i = 0; i < list.length; i++) {
            list[i] = words[offset + i];
        }
        return list;
    }

    private Optional<Blockmap> unusable(String reason) {
        lumps.note(
                Notice.Kind.NOT_EXACT,
                "its blockmap " + reason + ", so one was built. Another builder's blockmap may play differently.");
        return Optional.empty();
    }
}
