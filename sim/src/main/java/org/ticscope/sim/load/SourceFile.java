package org.ticscope.sim.load;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.wad.ByteSource;

/** A file that a game was read from, by its absolute path, as it was when the game was opened. */
public final class SourceFile {
    /** Stands for the checksum of an IWAD that changed before one was taken. No file matches it. */
    private static final String CHANGED = "changed-while-open";

    private final Role role;
    private final Path path;
    private @Nullable ByteSource contents;
    private String sha256 = CHANGED;

    /** What the file is to the game. */
    public enum Role {
        SCENARIO,
        IWAD,
        PWAD,
        PATCH,
        DEMO
    }

    /** Checksums wait until they are wanted, except that of a file which is too large to hold and may well be edited. */
    public SourceFile(Role role, Path path) {
        this.role = role;
        this.path = path;
        ByteSource read = ByteSource.of(path);
        contents = read;
        if (role != Role.IWAD && !read.isHeldInMemory()) {
            sha256();
        }
    }

    public Role role() {
        return role;
    }

    public Path path() {
        return path;
    }

    /** In lower-case hex. */
    public synchronized String sha256() {
        if (contents != null) {
            try {
                sha256 = contents.sha256();
            } catch (BadInputException changed) {
                sha256 = CHANGED;
            }
            contents = null;
        }
        return sha256;
    }
}
