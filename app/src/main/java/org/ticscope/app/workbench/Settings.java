package org.ticscope.app.workbench;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** The user's preferences, and the folder for whatever else the app keeps between starts. */
public final class Settings {
    private static final String VERSION = "1";

    private final Path folder;
    private final Path file;
    private final Properties values = new Properties();
    private @Nullable String problem;

    /** Reads the folder's settings. A file that cannot be used is left as it is, and {@link #problem} says why. */
    public Settings(Path folder) {
        this.folder = folder;
        file = folder.resolve("settings.properties");
        if (Files.exists(file)) {
            try (Reader in = Files.newBufferedReader(file)) {
                values.load(in);
                if (!VERSION.equals(values.getProperty("version", VERSION).strip())) {
                    refuse("it was written by a newer Ticscope");
                }
            } catch (IOException | IllegalArgumentException e) {
                refuse("it cannot be read");
            }
        }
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
        return values.getProperty(key, otherwise);
    }

    /** Sets a value and saves. The app works as well when it cannot save. */
    public void put(String key, String value) {
        if (value.equals(values.setProperty(key, value)) || problem != null) {
            return;
        }
        values.setProperty("version", VERSION);
        try {
            Path fresh = Files.createTempFile(Files.createDirectories(folder), "settings", ".tmp");
            try (Writer out = Files.newBufferedWriter(fresh)) {
                values.store(out, "Ticscope's settings");
            }
            Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            problem = file + " cannot be written, so settings will not be kept.";
        }
    }

    private void refuse(String reason) {
        values.clear();
        problem = file + " is being left alone, since " + reason + ". Settings will not be kept.";
    }
}
