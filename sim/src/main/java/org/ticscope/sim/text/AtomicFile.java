package org.ticscope.sim.text;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Objects;
import java.util.UUID;
import org.ticscope.sim.input.BadInputException;

/**
 * Writes a file so that a crash or a full disk leaves either the old contents or the new, never a mixture. A file keeps
 * its permissions, a link stays a link, and a pipe or a device is written to and not replaced.
 */
public final class AtomicFile {
    private AtomicFile() {}

    public static void write(Path path, byte[] bytes) {
        try {
            if (isStream(path)) {
                Files.write(path, bytes, StandardOpenOption.APPEND);
            } else {
                replace(writableTarget(path), bytes);
            }
        } catch (IOException e) {
            throw unwritable(path, e);
        }
    }

    /** Makes a folder, and those above it, unless they are there. */
    public static void makeFolder(Path folder) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw new BadInputException(folder + ": the folder cannot be made.", e);
        }
    }

    /** Refuses now what {@link #write} would refuse, short of a full disk, and gives the real path of the file. */
    public static Path rehearse(Path path) {
        try {
            Path target = writableTarget(path);
            Files.delete(Files.createFile(draftBeside(target)));
            return target;
        } catch (IOException e) {
            throw unwritable(path, e);
        }
    }

    /** Standard output counts even when it leads to a file, since replacing that would lose what was printed. */
    public static boolean isStream(Path path) {
        return path.toAbsolutePath().normalize().toString().matches("/dev/std(out|err)|/(dev|proc/self)/fd/\\d+")
                || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
    }

    private static Path writableTarget(Path path) throws IOException {
        try {
            if (Files.readAttributes(path, BasicFileAttributes.class).isDirectory()) {
                throw new IOException("it is a folder");
            }
        } catch (NoSuchFileException absent) {
            Path whole = path.toAbsolutePath();
            return Files.isSymbolicLink(whole)
                    ? writableTarget(whole.resolveSibling(Files.readSymbolicLink(whole)))
                    : Objects.requireNonNullElse(whole.getParent(), whole)
                            .toRealPath()
                            .resolve(whole.getFileName());
        }
        // A rename would replace even a read-only file. Opening it is the sure test, as Windows may answer others
        // wrongly.
        FileChannel.open(path, StandardOpenOption.WRITE).close();
        return path.toRealPath();
    }

    private static void replace(Path target, byte[] bytes) throws IOException {
        Path draft = draftBeside(target);
        try {
            try (var channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                copyAccess(target, draft);
                ByteBuffer buffer = ByteBuffer.wrap(bytes);
                while (buffer.hasRemaining()) {
                    channel.write(buffer);
                }
                channel.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void copyAccess(Path old, Path draft) throws IOException {
        var view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (view == null || !Files.exists(old)) {
            return;
        }
        PosixFileAttributes access = Files.readAttributes(old, PosixFileAttributes.class);
        try {
            view.setPermissions(access.permissions());
            view.setGroup(access.group());
            view.setOwner(access.owner());
        } catch (FileSystemException ignored) {
            // Only an administrator may give a file away, and a memory stick has no permissions to set.
        }
    }

    private static Path draftBeside(Path target) {
        return target.resolveSibling("." + UUID.randomUUID() + ".tmp");
    }

    private static BadInputException unwritable(Path path, IOException cause) {
        return new BadInputException(path + ": cannot be written: " + reasonOf(cause) + ".", cause);
    }

    private static String reasonOf(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "its folder does not exist";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission was denied";
        }
        // The whole message of this kind names the draft, which the user has never heard of.
        String reason = cause instanceof FileSystemException refusal ? refusal.getReason() : cause.getMessage();
        return Objects.requireNonNullElse(reason, "the system refused it");
    }
}
