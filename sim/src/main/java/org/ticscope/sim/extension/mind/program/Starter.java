package org.ticscope.sim.extension.mind.program;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.AtomicFile;

/** A folder to begin in: a program, a scene for it, and what an IDE needs for completion and documentation. */
public enum Starter {
    JAVA("MyMind.java", "lib/"),
    PYTHON("my_mind.py", "ticscope/");

    public static final String SCENE = "scene.scenario";

    /** The scene's name for the monster that is to have the mind. */
    public static final String MONSTER = "guard";

    public final String fileName;

    private final String library;

    Starter(String fileName, String library) {
        this.fileName = fileName;
        this.library = library;
    }

    /** The program alone. It works in any scene. */
    public String text() {
        return ApiFiles.text("starter/" + fileName);
    }

    /** Gives the program's path. If any of the files is there already, it writes none of them. */
    public Path writeTo(Path folder) {
        Map<String, byte[]> files = files();
        for (String name : files.keySet()) {
            if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw new BadInputException(
                        folder.resolve(name) + ": this is there already, so nothing was written. Name a new folder.");
            }
        }
        files.forEach((name, bytes) -> {
            Path file = folder.resolve(name);
            AtomicFile.makeFolder(Objects.requireNonNullElse(file.getParent(), folder));
            AtomicFile.write(file, bytes);
        });
        return folder.resolve(fileName);
    }

    private Map<String, byte[]> files() {
        Map<String, byte[]> files = new TreeMap<>();
        files.put(fileName, bytes(text()));
        files.put(SCENE, resource(SCENE));
        files.put(
                "README.md",
                bytes(ApiFiles.text("starter/README.md")
                        .replace("PROGRAM", fileName)
                        .replace("LIBRARY", library)));
        if (this == PYTHON) {
            PythonPackage.FILES.forEach((name, text) -> files.put(name, bytes(text)));
            files.put(".vscode/launch.json", resource("launch-python.json"));
            return files;
        }
        List<String> sources =
                ApiFiles.CLASSES.stream().filter(name -> !name.contains("$")).toList();
        files.put("lib/ticscope-mind.jar", jar(ApiFiles.CLASSES, ".class", ApiFiles::compiled));
        files.put("lib/ticscope-mind-sources.jar", jar(sources, ".java", name -> bytes(ApiFiles.sourceOf(name))));
        // Visual Studio Code reads Eclipse's two files as well.
        files.put(".project", resource("eclipse-project.xml"));
        files.put(".classpath", resource("eclipse-classpath.xml"));
        files.put(".idea/modules.xml", resource("idea-modules.xml"));
        files.put("my-mind.iml", resource("idea-module.xml"));
        files.put(".vscode/launch.json", resource("launch-java.json"));
        return files;
    }

    private static byte[] jar(List<String> classes, String ending, Function<String, byte[]> contents) {
        var jar = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(jar)) {
            for (String name : classes) {
                zip.putNextEntry(new ZipEntry(ApiFiles.FOLDER + name + ending));
                zip.write(contents.apply(name));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return jar.toByteArray();
    }

    private static byte[] resource(String name) {
        return bytes(ApiFiles.text("starter/" + name));
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
