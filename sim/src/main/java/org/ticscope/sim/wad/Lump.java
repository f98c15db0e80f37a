package org.ticscope.sim.wad;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;

/** One named piece of a WAD. Its bytes are read only when they are asked for. */
public final class Lump {
    private final String name;
    private final ByteSource source;
    private final int offset;
    private final int size;

    Lump(String name, ByteSource source, int offset, int size) {
        this.name = name;
        this.source = source;
        this.offset = offset;
        this.size = size;
    }

    /** In upper case, up to its first NUL. */
    public String name() {
        return name;
    }

    public int size() {
        return size;
    }

    /** The name of the file that holds it, for messages. */
    public String fileName() {
        return source.name();
    }

    public byte[] bytes() {
        if (size > FileLimits.LUMP_BYTES) {
            throw InputFiles.tooLarge(fileName() + ", lump " + name, FileLimits.LUMP_BYTES);
        }
        return head(size);
    }

    /** Up to this many of its first bytes. */
    byte[] head(int count) {
        if (size == 0) {
            return new byte[0];
        }
        if (size < 0 || offset < 0 || (long) offset + size > source.size()) {
            throw new BadInputException(
                    fileName() + ": lump " + name + " lies outside the file, which is cut off or damaged.");
        }
        return source.read(offset, Math.min(count, size));
    }

    /** Its bytes, to be read as Doom's little-endian numbers. */
    ByteBuffer buffer() {
        return ByteBuffer.wrap(bytes()).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Reads an eight-byte name as Doom compares them: in upper case, and ending at the first NUL. */
    public static String nameAt(byte[] bytes, int offset) {
        char[] letters = new char[8];
        int length = 0;
        while (length < letters.length && bytes[offset + length] != 0) {
            int letter = bytes[offset + length] & 0xff;
            letters[length++] = (char) (letter >= 'a' && letter <= 'z' ? letter - ('a' - 'A') : letter);
        }
        return new String(letters, 0, length);
    }
}
