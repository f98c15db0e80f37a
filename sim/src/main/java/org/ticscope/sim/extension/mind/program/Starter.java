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
import org.ticscope.sim.extension.mind.MindSource;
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
        String readMe =
                ApiFiles.text("starter/README.md").replace("PROGRAM", fileName).replace("LIBRARY", library);
        return writeTo(
                folder,
                new MindSource(fileName, text()),
                Map.of(SCENE, ApiFiles.text("starter/" + SCENE), "README.md", readMe));
    }

    /** The one for a program's language. */
    public static Starter of(MindSource program) {
        return ProgramsPlugin.PYTHON.isFor(program.name()) ? PYTHON : JAVA;
    }

    /** The same folder round another program of this language, with some texts beside it. */
    public Path writeTo(Path folder, MindSource program, Map<String, String> texts) {
        Map<String, byte[]> files = filesForIdes();
        texts.forEach((name, text) -> files.put(name, bytes(text)));
        program.helpers().forEach((name, lines) -> files.put(name, bytes(String.join("\n", lines) + "\n")));
        files.put(program.name(), bytes(program.text()));
        for (String name : files.keySet()) {
            if (!name.matches("(\\.?[^./\\\\:][^/\\\\:]*(/|$))+")) {
                throw new BadInputException(name + ": this is no name for a file inside " + folder + ".");
            }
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
        return folder.resolve(program.name());
    }

    private Map<String, byte[]> filesForIdes() {
        Map<String, byte[]> files = new TreeMap<>();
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
