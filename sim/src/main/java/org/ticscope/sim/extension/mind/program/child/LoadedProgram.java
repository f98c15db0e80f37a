package org.ticscope.sim.extension.mind.program.child;

import java.lang.reflect.Constructor;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ticscope.mind.Mind;

/** A program's classes, which see the JDK and the API and nothing else of Ticscope. A new loader starts its statics afresh. */
final class LoadedProgram extends ClassLoader {
    /** A line of one of its files. */
    record Place(String file, int line) {}

    final String mainFile;

    private final String mainClass;
    private final Map<String, String> files = new HashMap<>();
    private final Map<String, String> code = new HashMap<>();

    /** From the line {@code ["load", file, class, [[class, file, base64], …]]}. */
    LoadedProgram(List<?> load) {
        super(ClassLoader.getPlatformClassLoader());
        mainFile = JsonLines.item(load, 1, String.class);
        mainClass = JsonLines.item(load, 2, String.class);
        for (Object each : JsonLines.item(load, 3, List.class)) {
            List<?> compiled = (List<?>) each;
            String name = JsonLines.item(compiled, 0, String.class);
            files.put(name, JsonLines.item(compiled, 1, String.class));
            code.put(name, JsonLines.item(compiled, 2, String.class));
        }
        setDefaultAssertionStatus(true);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String compiled = code.get(name);
        if (compiled != null) {
            byte[] bytes = Base64.getDecoder().decode(compiled);
            return defineClass(name, bytes, 0, bytes.length);
        }
        if (name.startsWith(Mind.class.getPackageName() + ".")) {
            return Mind.class.getClassLoader().loadClass(name);
        }
        throw new ClassNotFoundException(name);
    }

    Mind newMind() throws ReflectiveOperationException {
        Constructor<?> maker = loadClass(mainClass).getDeclaredConstructor();
        maker.setAccessible(true);
        return (Mind) maker.newInstance();
    }

    /** The line of the main file from which this thread has come here, or 0. */
    int runningLine() {
        return StackWalker.getInstance()
                .walk(frames -> frames.filter(frame -> mainFile.equals(files.get(frame.getClassName())))
                        .findFirst()
                        .map(frame -> Math.max(0, frame.getLineNumber()))
                        .orElse(0));
    }

    /** The innermost of the student's lines. */
    Place placeIn(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            String file = files.get(frame.getClassName());
            if (file != null) {
                return new Place(file, Math.max(0, frame.getLineNumber()));
            }
        }
        return new Place(mainFile, 0);
    }
}
