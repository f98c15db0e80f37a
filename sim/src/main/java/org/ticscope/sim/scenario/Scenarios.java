package org.ticscope.sim.scenario;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;

/** Finds scenarios: in files, and built in by name. */
public final class Scenarios {
    /** The scene that the window opens with. */
    public static final String DEFAULT = "courtyard";

    private Scenarios() {}

    /** The names of the built-in scenarios, in the order of the menu. */
    public static List<String> builtInNames() {
        return resource("index.txt")
                .orElseThrow()
                .lines()
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    public static Optional<String> builtInText(String name) {
        return name.matches("[a-z0-9-]+") ? resource(name + Scenario.FILE_EXTENSION) : Optional.empty();
    }

    public static Scenario builtIn(String name) {
        return Scenario.read(name, builtInText(name).orElseThrow(() -> unknown(name)));
    }

    /** The text of the file if there is one, and otherwise of the built-in scenario of that name. */
    public static String textOf(String fileOrName) {
        try {
            Path file = Path.of(fileOrName);
            return Files.isRegularFile(file)
                    ? textOf(file)
                    : builtInText(fileOrName).orElseThrow(() -> unknown(fileOrName));
        } catch (InvalidPathException e) {
            throw unknown(fileOrName);
        }
    }

    public static String textOf(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(Source.MAX_LENGTH + 1);
            if (bytes.length > Source.MAX_LENGTH) {
                throw Source.tooLong(file.toString());
            }
            return InputFiles.text(bytes);
        } catch (IOException e) {
            throw new BadInputException(file + ": cannot be read (" + e.getMessage() + ")", e);
        }
    }

    private static BadInputException unknown(String name) {
        return new BadInputException(name + ": no such file or built-in scenario; the built-in ones are "
                + String.join(", ", builtInNames()));
    }

    private static Optional<String> resource(String file) {
        try (InputStream in = Scenarios.class.getResourceAsStream(file)) {
            return in == null ? Optional.empty() : Optional.of(InputFiles.text(in.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
