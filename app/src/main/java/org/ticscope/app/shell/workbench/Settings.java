package org.ticscope.app.shell.workbench;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.save.SharedFile;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.InputFiles;

/** The user's preferences, and the folder for whatever else the app keeps between starts. */
public final class Settings {
    private static final String VERSION = "1";
    private static final int MAX_BYTES = 1 << 20;

    private final Path folder;
    private final Path file;
    private Properties values = new Properties();
    private String stamp = "";
    private @Nullable String problem;

    /** Reads the folder's settings. A file that cannot be used is left as it is, and {@link #problem} says why. */
    public Settings(Path folder) {
        this.folder = folder;
        file = folder.resolve("settings.properties");
        catchUp();
    }

    /** The folder named by TICSCOPE_HOME, or else the system's place for an app's settings. */
    public static Path usualFolder() {
        String own = System.getenv("TICSCOPE_HOME");
        if (own != null && !own.isEmpty()) {
            return Path.of(own);
        }
        String system = System.getProperty("os.name");
        Path home = Path.of(System.getProperty("user.home"));
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Ticscope");
        }
        String base = System.getenv(system.startsWith("Windows") ? "APPDATA" : "XDG_CONFIG_HOME");
        return (base == null || base.isEmpty() ? home.resolve(".config") : Path.of(base)).resolve("ticscope");
    }

    /** It may not exist yet. */
    public Path folder() {
        return folder;
    }

    public Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    public String get(String key, String otherwise) {
        catchUp();
        return values.getProperty(key, otherwise).stripTrailing();
    }

    /** Sets a value and saves. The app works as well when it cannot save. */
    public void put(String key, String value) {
        putAll(Map.of(key, value));
    }

    public void putAll(Map<String, String> changes) {
        catchUp();
        if (values.entrySet().containsAll(changes.entrySet())) {
            return;
        }
        values.putAll(changes);
        if (problem == null) {
            try {
                SharedFile.inTurn(file, () -> write(changes));
            } catch (BadInputException e) {
                problem = file + " cannot be written, so settings will not be kept.";
            }
        }
    }

    /** Takes in what another window has written, so that a list such as the recent files grows from its latest state. */
    private void catchUp() {
        String now = file.toFile().lastModified() + " " + file.toFile().length();
        if (problem == null && !now.equals(stamp) && Files.exists(file)) {
            stamp = now;
            values = read();
        }
    }

    /** Changes the file as it is now, since another window may have written it. */
    private void write(Map<String, String> changes) {
        Properties latest = Files.exists(file) ? read() : values;
        if (problem == null) {
            latest.putAll(changes);
            latest.setProperty("version", VERSION);
            values = latest;
            // As bytes it is all ASCII, so there is no encoding to be guessed when it is read.
            var bytes = new ByteArrayOutputStream();
            try {
                latest.store(bytes, "Ticscope's settings");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            AtomicFile.write(file, bytes.toByteArray());
        }
    }

    private Properties read() {
        var read = new Properties();
        try {
            read.load(new StringReader(InputFiles.text(InputFiles.read(file, MAX_BYTES))));
        } catch (IOException | BadInputException | IllegalArgumentException e) {
            return refuse("it cannot be read");
        }
        return VERSION.equals(read.getProperty("version", VERSION).strip())
                ? read
                : refuse("it was written by a newer Ticscope");
    }

    private Properties refuse(String reason) {
        problem = file + " is being left alone, since " + reason + ". Settings will not be kept.";
        return values;
    }
}
