package org.ticscope.sim.extension.mind.program;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.ticscope.mind.Mind;
import org.ticscope.sim.extension.mind.MindSource;

/** All that the compiler sees besides the JDK: the API and the program's helpers. Nothing is read from or written to a folder. */
final class CompilerFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
    /** A source or a class, in memory. */
    static final class Held extends SimpleJavaFileObject {
        /** The source file that it is, or that it was compiled from. */
        final String file;

        final String className;
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        private final String text;

        Held(String file, String className, Kind kind, String text) {
            super(uriOf(kind == Kind.SOURCE ? file : className + kind.extension), kind);
            this.file = file;
            this.className = className;
            this.text = text;
        }

        private static URI uriOf(String path) {
            try {
                return new URI("mind", null, "/" + path.replaceFirst("^/+", ""), null);
            } catch (URISyntaxException impossible) {
                throw new AssertionError(impossible);
            }
        }

        /** A public class need not be named after its file. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind wanted) {
            return wanted == kind && !simpleName.endsWith("-info");
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(ApiFiles.compiled(file));
        }

        @Override
        public OutputStream openOutputStream() {
            return bytes;
        }
    }

    final List<Held> compiled = new ArrayList<>();

    private final List<Held> visible = new ArrayList<>();

    CompilerFiles(StandardJavaFileManager jdk, MindSource source) throws IOException {
        super(jdk);
        jdk.setLocation(StandardLocation.CLASS_PATH, List.of());
        jdk.setLocation(StandardLocation.SOURCE_PATH, List.of());
        for (String name : ApiFiles.CLASSES) {
            visible.add(new Held(name, Mind.class.getPackageName() + "." + name, JavaFileObject.Kind.CLASS, ""));
        }
        // A helper is compiled only if the compiler asks for one of its classes.
        source.helpers().forEach((file, lines) -> {
            String text = String.join("\n", lines);
            for (String name : JavaOutline.of(text).qualifiedTypes()) {
                visible.add(new Held(file, name, JavaFileObject.Kind.SOURCE, text));
            }
        });
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location != StandardLocation.CLASS_PATH && location != StandardLocation.SOURCE_PATH) {
            return super.list(location, packageName, kinds, recurse);
        }
        return visible.stream()
                .filter(held -> kinds.contains(held.getKind()))
                .filter(held -> held.className
                        .substring(0, Math.max(0, held.className.lastIndexOf('.')))
                        .equals(packageName))
                .map(JavaFileObject.class::cast)
                .toList();
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Held held ? held.className : super.inferBinaryName(location, file);
    }

    @Override
    public boolean contains(Location location, FileObject file) throws IOException {
        return file instanceof Held || super.contains(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
        var output = new Held(sibling instanceof Held source ? source.file : "", className, kind, "");
        compiled.add(output);
        return output;
    }
}
