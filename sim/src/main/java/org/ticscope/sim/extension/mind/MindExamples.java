package org.ticscope.sim.extension.mind;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import org.ticscope.sim.plugin.Plugins;
import org.ticscope.sim.text.InputFiles;

/** The minds that come with Ticscope. */
public final class MindExamples {
    private static final String FOLDER = "examples/";

    /** A folder cannot always be asked for by name, so it is found by one file that it has. */
    private static final String KNOWN = "guard-list.ailist";

    private MindExamples() {}

    /** Those of every form, in alphabetical order. */
    public static List<String> names() {
        return fileNames().stream()
                .filter(name -> Plugins.parts(MindForm.class).stream().anyMatch(form -> name.endsWith(form.ending())))
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    public static MindSource named(String name) {
        try (InputStream in = Objects.requireNonNull(MindExamples.class.getResourceAsStream(FOLDER + name), name)) {
            return new MindSource(name, InputFiles.text(in.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> fileNames() {
        URL known = Objects.requireNonNull(MindExamples.class.getResource(FOLDER + KNOWN));
        try {
            if (known.openConnection() instanceof JarURLConnection jar) {
                String folder = jar.getEntryName().replace(KNOWN, "");
                return jar.getJarFile().stream()
                        .map(ZipEntry::getName)
                        .filter(name -> name.startsWith(folder))
                        .map(name -> name.substring(folder.length()))
                        .toList();
            }
            return List.of(Objects.requireNonNull(
                    new File(known.toURI()).getParentFile().list()));
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("the examples cannot be listed", e);
        }
    }
}
