package org.ticscope.app.workbench;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.save.AtomicFile;
import org.ticscope.sim.input.BadInputException;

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
            try {
                values.load(new StringReader(Files.readString(file).replace("\uFEFF", "")));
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
        return values.getProperty(key, otherwise).stripTrailing();
    }

    /** Sets a value and saves. The app works as well when it cannot save. */
    public void put(String key, String value) {
        putAll(Map.of(key, value));
    }

    public void putAll(Map<String, String> changes) {
        if (values.entrySet().containsAll(changes.entrySet())) {
            return;
        }
        values.putAll(changes);
        values.setProperty("version", VERSION);
        if (problem == null) {
            try {
                var text = new StringWriter();
                values.store(text, "Ticscope's settings");
                Files.createDirectories(folder);
                AtomicFile.write(file, text.toString().getBytes(StandardCharsets.UTF_8));
            } catch (IOException | BadInputException e) {
                problem = file + " cannot be written, so settings will not be kept.";
            }
        }
    }

    private void refuse(String reason) {
        values.clear();
        problem = file + " is being left alone, since " + reason + ". Settings will not be kept.";
    }
}
