package org.ticscope.sim.debug.explain;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One of play's own Java files, which the build packs beside its classes. It is read by its layout, which the formatter fixes. */
public final class JavaFile {
    private static final String ROOT = "org/ticscope/sim/";

    /** The folders and files that sim/pom.xml packs. */
    private static final List<String> PACKED = List.of("play", "extension", "debug/history/Run.java");

    private static final Pattern METHOD = Pattern.compile("(?m)^ {4}(?:[\\w@<>\\[\\]?,.]+ )+([a-z]\\w*)\\(");
    private static final Pattern CODE = Pattern.compile("(?m)^ *+(?!//|@\\w+$|$)");

    /** @param start where its declaration starts in the text */
    record Method(JavaFile file, String name, int start) {}

    private final String className;
    private final String text;

    private JavaFile(String className, String text) {
        this.className = className;
        this.text = text;
    }

    static List<JavaFile> readAll() {
        URL known = Objects.requireNonNull(
                JavaFile.class.getResource("/" + ROOT + "play/World.java"), "the build did not pack play's sources");
        String address = known.toString();
        try {
            if (!known.getProtocol().equals("jar")) {
                return readAll(Path.of(URI.create(address)).resolve("../..").normalize());
            }
            Path jar = Path.of(URI.create(address.substring("jar:".length(), address.lastIndexOf("!/"))));
            try (FileSystem packed = FileSystems.newFileSystem(jar, Map.of())) {
                return readAll(packed.getPath(ROOT));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<JavaFile> readAll(Path root) throws IOException {
        List<JavaFile> files = new ArrayList<>();
        for (String part : PACKED) {
            try (Stream<Path> paths = Files.walk(root.resolve(part))) {
                for (Path path :
                        paths.filter(each -> each.toString().endsWith(".java")).toList()) {
                    String name =
                            (ROOT + root.relativize(path)).replace(".java", "").replaceAll("[/\\\\]", ".");
                    files.add(new JavaFile(name, Files.readString(path).replace("\r\n", "\n")));
                }
            }
        }
        return files;
    }

    /** The name of its class, such as "Chase". */
    String name() {
        return className.substring(className.lastIndexOf('.') + 1);
    }

    public String text() {
        return text;
    }

    List<Method> methods() {
        return METHOD.matcher(text)
                .results()
                .map(found -> new Method(this, found.group(1), found.start()))
                .toList();
    }

    /** The start of the first line after an offset that is not a comment or an annotation. */
    int codeAfter(int offset) {
        Matcher code = CODE.matcher(text);
        return code.find(offset) ? code.start() : text.length();
    }

    /** The end of the statement or method that starts a line: it takes in the lines that are indented further. */
    int endOfBlock(int start) {
        int indent = 0;
        while (text.charAt(start + indent) == ' ') {
            indent++;
        }
        Matcher next = Pattern.compile("\\n {0," + indent + "}\\S").matcher(text);
        return next.find(start) ? next.start() : text.length();
    }

    int constant(String name) {
        try {
            Field field = Class.forName(className).getDeclaredField(name);
            field.setAccessible(true);
            return field.getInt(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("A rule in " + name() + ".java needs a constant named " + name, e);
        }
    }
}
