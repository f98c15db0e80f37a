package org.ticscope.sim.text;

import com.glaforge.i18n.io.SmartEncodingInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.ticscope.sim.input.BadInputException;

/** Reads users' files, turning each way that can fail into a plain message. */
public final class InputFiles {
    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
    /** The library does not look at the last six bytes of its buffer. */
    private static final int UNREAD_TAIL = 6;

    private InputFiles() {}

    /** The size of a file that exists, is not a folder or a device, and is within the limit. */
    public static int sizeOf(Path path, int maxBytes) {
        try {
            long size = Files.size(path);
            if (!Files.isRegularFile(path)) {
                throw new BadInputException(
                        path + ": this is " + (Files.isDirectory(path) ? "a folder, " : "") + "not a file.");
            }
            if (size > maxBytes) {
                throw tooLarge(path.toString(), maxBytes);
            }
            return (int) size;
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    public static byte[] read(Path path, int maxBytes) {
        return head(path, sizeOf(path, maxBytes));
    }

    /** Up to this many bytes from the start of a file. */
    public static byte[] head(Path path, int count) {
        sizeOf(path, Integer.MAX_VALUE);
        try (InputStream in = Files.newInputStream(path)) {
            return in.readNBytes(count);
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    /**
     * The one place where users' bytes become text: by their byte-order mark, else as UTF-8 if they are that, else as
     * Windows-1252. A statistical detector would not do, since it takes UTF-8 with a lone "ö" for Thai.
     */
    public static String text(byte[] bytes) {
        var text = new StringWriter();
        try (Reader reader = new SmartEncodingInputStream(
                        new ByteArrayInputStream(bytes), bytes.length + UNREAD_TAIL, WINDOWS_1252)
                .getReader()) {
            reader.transferTo(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** A path from text that a user typed. */
    public static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new BadInputException(text + ": this is not a usable file name.", e);
        }
    }

    public static BadInputException tooLarge(String name, int maxBytes) {
        return new BadInputException(name + ": it is larger than the limit of " + (maxBytes >> 20) + " MB.");
    }

    public static BadInputException unreadable(Path path, IOException cause) {
        String reason = cause instanceof NoSuchFileException
                ? "there is no such file"
                : cause instanceof AccessDeniedException
                        ? "permission to read it was denied"
                        : "it cannot be read (" + cause.getMessage() + ")";
        return new BadInputException(path + ": " + reason + ".", cause);
    }
}
