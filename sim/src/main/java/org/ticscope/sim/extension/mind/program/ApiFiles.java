package org.ticscope.sim.extension.mind.program;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.ticscope.mind.Mind;

/** The students' API as the build packs it: its classes, their sources, and the files that go with them. */
final class ApiFiles {
    static final String FOLDER = "org/ticscope/mind/";

    /** Such as "Point" and "Squad$Message". */
    static final List<String> CLASSES = classes();

    private ApiFiles() {}

    /** The jar or folder that a class was loaded from. */
    static Path placeOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException impossible) {
            throw new AssertionError(impossible);
        }
    }

    private static List<String> classes() {
        Path place = placeOf(Mind.class);
        try {
            if (Files.isDirectory(place)) {
                try (Stream<Path> files = Files.list(place.resolve(FOLDER))) {
                    return classesAmong(files.map(file -> FOLDER + file.getFileName()));
                }
            }
            try (var jar = new ZipFile(place.toFile())) {
                return classesAmong(jar.stream().map(ZipEntry::getName));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> classesAmong(Stream<String> files) {
        return files.filter(file -> file.startsWith(FOLDER) && file.endsWith(".class") && !file.contains("-"))
                .map(file -> file.substring(FOLDER.length(), file.length() - ".class".length()))
                .sorted()
                .toList();
    }

    static byte[] compiled(String name) {
        return bytes("/" + FOLDER + name + ".class");
    }

    static String sourceOf(String name) {
        return text("/" + FOLDER + name + ".java");
    }

    /** A resource, by its path from this package. */
    static String text(String resource) {
        return new String(bytes(resource), StandardCharsets.UTF_8).replace("\r\n", "\n");
    }

    private static byte[] bytes(String resource) {
        try (InputStream in = Objects.requireNonNull(ApiFiles.class.getResourceAsStream(resource), resource)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
