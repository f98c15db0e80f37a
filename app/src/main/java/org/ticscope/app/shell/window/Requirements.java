package org.ticscope.app.shell.window;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;

/** Says in plain words what the window needs and this computer lacks. */
final class Requirements {
    private static final String WITHOUT =
            " Every other command works without it: trace, replay, explain, render, ghosts,"
                    + " experiment, export, ailist and lessons. See ticscope --help.";
    private static final Pattern UNOPENED = Pattern.compile("(lib[\\w.+-]+\\.so[\\d.]*): cannot open");
    private static final Pattern LINKER_TRACE = Pattern.compile("(?m)^.*UnsatisfiedLinkError.*\\R(\\tat .*\\R)*");
    private static final List<String> FOLDERS = List.of(
            "/usr/lib",
            "/usr/lib64",
            "/lib",
            "/lib64",
            "/usr/local/lib",
            "/usr/lib/x86_64-linux-gnu",
            "/usr/lib/aarch64-linux-gnu");
    /** What JavaFX loads on Linux, with the Debian package of each. */
    private static final Map<String, String> LIBRARIES = new TreeMap<>(Map.ofEntries(
            Map.entry("libgtk-3.so.0", "libgtk-3-0"),
            Map.entry("libX11.so.6", "libx11-6"),
            Map.entry("libXtst.so.6", "libxtst6"),
            Map.entry("libpangoft2-1.0.so.0", "libpangoft2-1.0-0"),
            Map.entry("libfreetype.so.6", "libfreetype6"),
            Map.entry("libfontconfig.so.1", "libfontconfig1")));

    private Requirements() {}

    static void needDisplay(String system, @Nullable String display, @Nullable String platform) {
        boolean usesX = !system.startsWith("Windows") && !system.startsWith("Mac") && platform == null;
        if (usesX && (display == null || display.isEmpty())) {
            throw new BadInputException("The window needs a display, and DISPLAY is not set." + WITHOUT);
        }
    }

    /**
     * JavaFX prints a stack trace for each library that does not load, even OpenGL, which it does without. That is held
     * back, since {@link #explain} names any that matters.
     */
    static void startQuietly(Runnable start) {
        PrintStream usual = System.err;
        var held = new ByteArrayOutputStream();
        System.setErr(new PrintStream(held, true, StandardCharsets.UTF_8));
        try {
            start.run();
        } finally {
            System.setErr(usual);
            usual.print(
                    LINKER_TRACE.matcher(held.toString(StandardCharsets.UTF_8)).replaceAll(""));
        }
    }

    static RuntimeException explain(Throwable error) {
        return explain(
                error,
                library -> !System.getProperty("os.name").startsWith("Linux")
                        || FOLDERS.stream().anyMatch(folder -> Files.exists(Path.of(folder, library))));
    }

    /** Turns a failure to start into a message where its cause is known. */
    static RuntimeException explain(Throwable error, Predicate<String> installed) {
        if (error instanceof BadInputException refusal) {
            return refusal;
        }
        String story = Stream.iterate(error, Objects::nonNull, Throwable::getCause)
                .limit(20)
                .map(Throwable::toString)
                .collect(Collectors.joining("\n"));
        if (story.contains("Unable to open DISPLAY")) {
            return new BadInputException(
                    "The window needs a display, and " + System.getenv("DISPLAY") + " cannot be opened." + WITHOUT,
                    error);
        }
        Matcher named = UNOPENED.matcher(story);
        List<String> missing = named.find()
                ? List.of(named.group(1))
                : LIBRARIES.keySet().stream().filter(installed.negate()).toList();
        if (!missing.isEmpty()) {
            String list = missing.stream()
                    .map(name -> name
                            + (LIBRARIES.containsKey(name) ? " (Debian's package " + LIBRARIES.get(name) + ")" : ""))
                    .collect(Collectors.joining(", "));
            return new BadInputException(
                    "The window needs a system library that is missing: " + list + "." + WITHOUT, error);
        }
        if (story.contains("UnsatisfiedLinkError")
                || story.contains("No toolkit found")
                || story.contains("Unable to load glass")) {
            return new BadInputException(
                    "The window needs JavaFX's native libraries, which do not load here. Was this jar built for another system?"
                            + WITHOUT,
                    error);
        }
        return error instanceof RuntimeException fault ? fault : new IllegalStateException(error);
    }
}
