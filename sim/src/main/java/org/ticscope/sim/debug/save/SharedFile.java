package org.ticscope.sim.debug.save;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import org.ticscope.sim.input.BadInputException;

/** Lets several running Ticscopes take turns to read, change and write one file. */
public final class SharedFile {
    private SharedFile() {}

    public static void makeFolderOf(Path file) {
        try {
            Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        } catch (IOException e) {
            throw new BadInputException(file + ": its folder cannot be made.", e);
        }
    }

    /**
     * Makes the file's folder, and runs this while no other caller does, in any process. It is synchronized because the
     * system's lock belongs to a whole process, and so does not keep threads apart.
     */
    public static synchronized void inTurn(Path file, Runnable work) {
        makeFolderOf(file);
        Path lock = file.resolveSibling("." + file.getFileName() + ".lock");
        boolean ran = false;
        try (var channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.lock();
            ran = true;
            work.run();
        } catch (IOException noLockToBeHad) {
            // Some network drives have no locks, and writing out of turn loses less than not writing.
            if (!ran) {
                work.run();
            }
        }
    }
}
