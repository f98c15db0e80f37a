package org.ticscope.sim.wad;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;

/** Bytes that can be read in any order, from any thread, and the name to blame them on. */
public abstract class ByteSource {
    /** A smaller file is read whole, so that an editor saving over it cannot change a game that is open. */
    private static final int HELD_IN_MEMORY = 8 << 20;

    private static final int CHECKSUM_CHUNK = 1 << 20;

    private final String name;
    private final int size;

    private ByteSource(String name, int size) {
        this.name = name;
        this.size = size;
    }

    public static ByteSource of(String name, byte[] bytes) {
        return new ByteSource(name, bytes.length) {
            @Override
            byte[] read(int offset, int count) {
                return Arrays.copyOfRange(bytes, offset, offset + count);
            }
        };
    }

    public static ByteSource of(Path path) {
        return of(path.toString(), path);
    }

    /** No file is held open or mapped, since on Windows that would stop a map editor from saving. */
    static ByteSource of(String name, Path path) {
        int size = InputFiles.sizeOf(path, FileLimits.FILE_BYTES);
        if (size <= HELD_IN_MEMORY) {
            return of(name, InputFiles.head(path, size));
        }
        File file = path.toFile();
        long modified = file.lastModified();
        return new ByteSource(name, size) {
            @Override
            byte[] read(int offset, int count) {
                try (var in = new RandomAccessFile(file, "r")) {
                    if (in.length() != size || file.lastModified() != modified) {
                        throw new BadInputException(
                                name + ": the file has changed since it was opened. Open it again.");
                    }
                    byte[] bytes = new byte[count];
                    in.seek(offset);
                    in.readFully(bytes);
                    return bytes;
                } catch (IOException e) {
                    throw InputFiles.unreadable(path, e);
                }
            }
        };
    }

    public String name() {
        return name;
    }

    int size() {
        return size;
    }

    public boolean isHeldInMemory() {
        return size <= HELD_IN_MEMORY;
    }

    /** In lower-case hex. */
    public String sha256() {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (int at = 0; at < size; at += CHECKSUM_CHUNK) {
                digest.update(read(at, Math.min(CHECKSUM_CHUNK, size - at)));
            }
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java has SHA-256", e);
        }
    }

    byte[] head(int count) {
        return read(0, Math.min(count, size));
    }

    public byte[] all(int maxBytes) {
        if (size > maxBytes) {
            throw InputFiles.tooLarge(name, maxBytes);
        }
        return read(0, size);
    }

    abstract byte[] read(int offset, int count);
}
