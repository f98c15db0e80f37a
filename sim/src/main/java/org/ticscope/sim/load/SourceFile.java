package org.ticscope.sim.load;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.ticscope.sim.input.InputFiles;

/** A file that a game was read from, by its absolute path. */
public record SourceFile(Role role, Path path) {
    /** What the file is to the game. */
    public enum Role {
        SCENARIO,
        IWAD,
        PWAD,
        PATCH,
        DEMO
    }

    /** Reads the file as it is now and gives its checksum in lower-case hex. Opening a game never pays for this. */
    public String sha256() {
        try (var in = new DigestInputStream(Files.newInputStream(path), MessageDigest.getInstance("SHA-256"))) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        } catch (IOException e) {
            throw InputFiles.unreadable(path, e);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java has SHA-256", e);
        }
    }
}
