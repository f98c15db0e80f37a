package org.ticscope.app.features.minds;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.function.Consumer;
import org.ticscope.app.shell.workbench.Settings;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.InputFiles;

/** Keeps unsaved text among the user's settings, so that neither closing the window nor a crash loses it. */
final class DraftFolder {
    private static final String ENDING = ".draft";
    private static final String VERSION = "1";

    private final Path folder;
    /** What this window last read or wrote. It leaves another window's drafts alone. */
    private final Map<String, Properties> known = new HashMap<>();

    DraftFolder(Settings settings) {
        folder = settings.folder().resolve("minds");
    }

    /** One that cannot be read is reported, and left where it is. */
    List<MindDraft> read(Consumer<String> trouble) {
        List<MindDraft> drafts = new ArrayList<>();
        File[] files = folder.toFile().listFiles((any, name) -> name.endsWith(ENDING));
        for (File file : files == null ? new File[0] : files) {
            try {
                drafts.add(read(file.toPath()));
            } catch (IOException | BadInputException | IllegalArgumentException e) {
                trouble.accept("The unsaved mind in " + file + " cannot be read: " + e.getMessage());
            }
        }
        return drafts;
    }

    private MindDraft read(Path file) throws IOException {
        var values = new Properties();
        values.load(new ByteArrayInputStream(InputFiles.read(file, 16 * MindSource.MOST_BYTES)));
        if (!VERSION.equals(values.getProperty("version"))) {
            throw new BadInputException("it is not of version " + VERSION);
        }
        var draft = new MindDraft(new MindSource(values.getProperty("name", ""), values.getProperty("saved", "")));
        MindForm.of(draft.name);
        if (values.containsKey("file")) {
            draft.savedAs(InputFiles.path(values.getProperty("file")), values.getProperty("saved", ""));
        }
        draft.text.set(values.getProperty("text", ""));
        draft.isStrangers = Boolean.parseBoolean(values.getProperty("stranger"));
        known.put(draft.name, values);
        return draft;
    }

    void keep(List<MindDraft> unsaved) throws IOException {
        for (MindDraft draft : unsaved) {
            var values = new Properties();
            values.putAll(
                    Map.of("version", VERSION, "name", draft.name, "saved", draft.saved(), "text", draft.text.get()));
            values.put("stranger", Boolean.toString(draft.isStrangers));
            Optional.ofNullable(draft.file()).ifPresent(file -> values.put("file", file.toString()));
            if (!values.equals(known.get(draft.name))) {
                var bytes = new ByteArrayOutputStream();
                values.store(bytes, "A mind that has not been saved");
                AtomicFile.makeFolder(folder);
                AtomicFile.write(fileOf(draft.name), bytes.toByteArray());
                known.put(draft.name, values);
            }
        }
        for (String name : List.copyOf(known.keySet())) {
            if (unsaved.stream().noneMatch(draft -> draft.name.equals(name))) {
                Files.deleteIfExists(fileOf(name));
                known.remove(name);
            }
        }
    }

    /** The name may come from somebody else's scenario, so it is not used as a path. */
    private Path fileOf(String name) {
        return folder.resolve(UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8)) + ENDING);
    }
}
