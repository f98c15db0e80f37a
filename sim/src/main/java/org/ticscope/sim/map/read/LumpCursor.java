package org.ticscope.sim.map.read;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.wad.Lump;

/**
 * Reads a lump's little-endian numbers and names in turn. Maps are read before Java has compiled anything, and until
 * it has, a ByteBuffer takes a dozen calls for each number.
 */
final class LumpCursor {
    private static final int NAME_BYTES = 8;
    private static final int SLOT_BITS = 8;

    private final byte[] bytes;
    private int at;
    /** Recent names by a hash of their bytes: thousands of sides share a few dozen textures. */
    private final long[] spellings = new long[1 << SLOT_BITS];

    private final @Nullable String[] names = new String[1 << SLOT_BITS];

    LumpCursor(byte[] bytes) {
        this.bytes = bytes;
    }

    int size() {
        return bytes.length;
    }

    int remaining() {
        return bytes.length - at;
    }

    /** The lump's first four letters, by which the extended formats are known. */
    String signature() {
        return new String(bytes, 0, Math.min(4, bytes.length), StandardCharsets.ISO_8859_1);
    }

    /** Passes over some bytes, and says where they began. */
    int skip(int count) {
        if (count > bytes.length - at) {
            throw new BufferUnderflowException();
        }
        at += count;
        return at - count;
    }

    int signed8() {
        return bytes[skip(1)];
    }

    int signed16() {
        int start = skip(2);
        return bytes[start + 1] << 8 | (bytes[start] & 0xff);
    }

    int unsigned16() {
        return signed16() & 0xffff;
    }

    int signed32() {
        return unsigned16() | signed16() << 16;
    }

    String name() {
        int start = skip(NAME_BYTES);
        long spelling = 0;
        for (int i = start; i < at; i++) {
            spelling = spelling << 8 | (bytes[i] & 0xff);
        }
        int slot = (int) ((spelling * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - SLOT_BITS));
        String name = names[slot];
        if (name == null || spellings[slot] != spelling) {
            name = Lump.nameAt(bytes, start);
            names[slot] = name;
            spellings[slot] = spelling;
        }
        return name;
    }

    /** All that has not been read. */
    InputStream rest() {
        return new ByteArrayInputStream(bytes, at, remaining());
    }
}
