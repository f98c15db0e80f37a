package org.ticscope.sim.wad;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.ticscope.sim.input.BadInputException;

/** One WAD file's directory. */
public record Wad(String name, boolean isIwad, List<Lump> lumps) {
    private static final int HEADER_BYTES = 12;
    private static final int ENTRY_BYTES = 16;

    /** W_AddFile. */
    public static Wad read(ByteSource source) {
        byte[] head = source.head(FileKind.HEAD_BYTES);
        FileKind kind = FileKind.of(head);
        if (kind != FileKind.IWAD && kind != FileKind.PWAD) {
            throw new BadInputException(source.name() + ": this is not a WAD: " + kind.description() + ".");
        }
        if (head.length < HEADER_BYTES) {
            throw new BadInputException(source.name() + ": the WAD is cut off inside its header.");
        }
        ByteBuffer header = ByteBuffer.wrap(head).order(ByteOrder.LITTLE_ENDIAN);
        int count = header.getInt(4);
        int start = header.getInt(8);
        if (count < 0 || count > FileLimits.LUMPS) {
            throw new BadInputException(source.name() + ": its header claims " + Integer.toUnsignedString(count)
                    + " lumps, and the limit is " + FileLimits.LUMPS + ".");
        }
        if (start < 0 || start + (long) count * ENTRY_BYTES > source.size()) {
            throw new BadInputException(
                    source.name() + ": its directory lies past the end of the file, which is cut off or damaged.");
        }
        byte[] bytes = source.read(start, count * ENTRY_BYTES);
        ByteBuffer directory = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        List<Lump> lumps = new ArrayList<>(count);
        for (int at = 0; at < bytes.length; at += ENTRY_BYTES) {
            lumps.add(new Lump(Lump.nameAt(bytes, at + 8), source, directory.getInt(at), directory.getInt(at + 4)));
        }
        return new Wad(source.name(), kind == FileKind.IWAD, Collections.unmodifiableList(lumps));
    }

    /** Doom loads any other file as one lump, named after the file. */
    public static Wad ofOneLump(String fileName, ByteSource source) {
        String stem = fileName.substring(0, Math.max(0, fileName.lastIndexOf('.')));
        String name = Lump.nameAt(Arrays.copyOf(stem.getBytes(StandardCharsets.ISO_8859_1), 8), 0);
        return new Wad(source.name(), false, List.of(new Lump(name, source, 0, source.size())));
    }

    /** The last lump of this upper-case name. */
    Optional<Lump> find(String lumpName) {
        for (int i = lumps.size() - 1; i >= 0; i--) {
            if (lumps.get(i).name().equals(lumpName)) {
                return Optional.of(lumps.get(i));
            }
        }
        return Optional.empty();
    }

    public boolean has(String lumpName) {
        return find(lumpName).isPresent();
    }
}
