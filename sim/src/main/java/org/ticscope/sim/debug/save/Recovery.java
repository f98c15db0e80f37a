package org.ticscope.sim.debug.save;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;

/**
 * Keeps a copy of unsaved work in a folder. Each running Ticscope holds a lock beside its copy, and the system drops a
 * lock when its process dies, so a copy without one was left by a crash.
 */
public final class Recovery implements AutoCloseable {
    private final Path folder;
    private final Path copy;

    private @Nullable FileChannel lock;

    public Recovery(Path folder) {
        this.folder = folder;
        this.copy = folder.resolve(UUID.randomUUID() + InvestigationFile.EXTENSION);
    }

    /** Replaces this process's copy. */
    public synchronized void keep(Investigation work) {
        try {
            if (lock == null) {
                Files.createDirectories(folder);
                lock = FileChannel.open(lockOf(copy), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                lock.lock();
            }
        } catch (IOException e) {
            throw new BadInputException(folder + ": unsaved work cannot be kept here: " + e.getMessage(), e);
        }
        InvestigationFile.save(work, copy);
    }

    /** The copies that crashes have left, the latest first. Each is an ordinary investigation file. */
    public synchronized List<Path> leftBehind() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> InvestigationFile.isNamedLikeOne(file) && !file.equals(copy) && !isInUse(file))
                    .sorted(Comparator.comparingLong(
                                    (Path file) -> file.toFile().lastModified())
                            .reversed())
                    .toList();
        } catch (IOException e) {
            throw InputFiles.unreadable(folder, e);
        }
    }

    /** Deletes a copy that was left behind. */
    public void discard(Path left) {
        try {
            Files.deleteIfExists(left);
            Files.deleteIfExists(lockOf(left));
        } catch (IOException e) {
            throw new BadInputException(left + ": cannot be deleted: " + e.getMessage(), e);
        }
    }

    /** Deletes this process's copy, once the work has been saved or given up. */
    public synchronized void clear() {
        if (lock != null) {
            close();
            discard(copy);
        }
    }

    /** Lets go of the copy and leaves it to be offered at the next start, just as a crash does. */
    @Override
    public synchronized void close() {
        try {
            if (lock != null) {
                lock.close();
            }
            lock = null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isInUse(Path file) {
        try (var channel = FileChannel.open(lockOf(file), StandardOpenOption.WRITE);
                FileLock held = channel.tryLock()) {
            return held == null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return true;
        } catch (IOException noLockFile) {
            return false;
        }
    }

    private static Path lockOf(Path file) {
        return file.resolveSibling(file.getFileName() + ".lock");
    }
}
