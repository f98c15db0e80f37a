package org.ticscope.app.shell.workbench;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.InputFiles;

/** Where a {@link EditedFile} waits between starts. Each window writes a file of its own, so none replaces another's. */
final class UnsavedTexts {
    private static final String VERSION = "1";
    private static final int MAX_BYTES = 32 << 20;

    /** A text, with what its file held when it was last read. */
    record Unsaved(String text, String saved, @Nullable Path file) {}

    private final Path folder;
    private final String ending;
    private final Path own;
    private final Consumer<String> trouble;
    private @Nullable Unsaved written;
    private boolean warned;

    UnsavedTexts(Path folder, String sort, Consumer<String> trouble) {
        this.folder = folder;
        this.trouble = trouble;
        ending = "." + sort;
        own = folder.resolve(UUID.randomUUID() + ending);
    }

    /** Makes the newest this window's. One that cannot be read is reported, and left where it is. */
    Optional<Unsaved> takeNewest() {
        List<File> files = Stream.ofNullable(folder.toFile().listFiles((any, name) -> name.endsWith(ending)))
                .flatMap(Arrays::stream)
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .toList();
        for (File file : files) {
            try {
                var values = new Properties();
                values.load(new ByteArrayInputStream(InputFiles.read(file.toPath(), MAX_BYTES)));
                if (!VERSION.equals(values.getProperty("version"))) {
                    throw new BadInputException("it is not of version " + VERSION);
                }
                String path = values.getProperty("file");
                var left = new Unsaved(
                        values.getProperty("text", ""),
                        values.getProperty("saved", ""),
                        path == null ? null : InputFiles.path(path));
                Files.move(file.toPath(), own);
                written = left;
                return Optional.of(left);
            } catch (IOException | BadInputException | IllegalArgumentException e) {
                trouble.accept("The unsaved text in " + file + " cannot be read: " + e.getMessage());
            }
        }
        return Optional.empty();
    }

    /** Keeps a text, or nothing for null. It is written {@code again} even if it is unchanged, in case another window took it. */
    void keep(@Nullable Unsaved text, boolean again) {
        if (Objects.equals(text, written) && !(again && text != null)) {
            return;
        }
        try {
            if (text == null) {
                Files.deleteIfExists(own);
            } else {
                var values = new Properties();
                values.putAll(Map.of("version", VERSION, "text", text.text, "saved", text.saved));
                Optional.ofNullable(text.file).ifPresent(file -> values.put("file", file.toString()));
                var bytes = new ByteArrayOutputStream();
                values.store(bytes, "A text that has not been saved");
                AtomicFile.makeFolder(folder);
                AtomicFile.write(own, bytes.toByteArray());
            }
            written = text;
        } catch (IOException | BadInputException e) {
            if (!warned) {
                trouble.accept("Unsaved text cannot be kept for next time, so save it as a file: " + e.getMessage());
            }
            warned = true;
        }
    }
}
