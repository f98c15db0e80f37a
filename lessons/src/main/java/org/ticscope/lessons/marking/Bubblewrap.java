package org.ticscope.lessons.marking;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.ticscope.sim.extension.mind.program.ProgramTerms;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;

/**
 * Confines a program with Linux's bubblewrap. It has no network, sees no other process and can write nowhere. It reads only the
 * system's own software and its language.
 */
public final class Bubblewrap implements ProgramTerms.Wrapper {
    private static final List<String> SYSTEM =
            List.of("/usr", "/bin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache");
    private static final Pattern KEPT_VARIABLES =
            Pattern.compile("PATH|LD_LIBRARY_PATH|PYTHONHASHSEED|PYTHONUTF8|OPENBLAS_NUM_THREADS");
    /** For what lies outside a language's own limit: thread stacks, native memory and the processes that it starts. */
    private static final long DATA_BYTES = 1L << 30;

    private static final int THREADS = 128;
    private static final String COURSE = "org/ticscope/lessons/course/";

    private final List<Path> hidden;
    private final Map<Path, Path> withoutCourse = new ConcurrentHashMap<>();

    private Bubblewrap(List<Path> hidden) {
        this.hidden = hidden;
    }

    /** Refuses unless it works here. The places that are given stay hidden even if they lie among the system's software. */
    public static Bubblewrap hiding(List<Path> places) {
        var sandbox = new Bubblewrap(
                places.stream().filter(Files::exists).map(Bubblewrap::real).toList());
        String trouble = System.getProperty("os.name").equals("Linux") ? sandbox.trial() : "it needs Linux";
        if (!trouble.isEmpty()) {
            throw new BadInputException(
                    "students' programs cannot be confined here (" + trouble
                            + "). Install bubblewrap. Or, in a container or"
                            + " virtual machine that holds nothing of value, mark from the command line with --run-code --unconfined.");
        }
        return sandbox;
    }

    private String trial() {
        try {
            Process process = new ProcessBuilder(wrap(List.of("true"), List.of()))
                    .redirectErrorStream(true)
                    .start();
            String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
            return process.onExit().join().exitValue() == 0 ? "" : "bubblewrap does not start: " + said;
        } catch (IOException e) {
            return String.valueOf(e.getMessage());
        }
    }

    @Override
    public List<String> wrap(List<String> command, List<Path> needed) {
        // The variables go before bubblewrap starts, since a program could read those that it was started with.
        List<String> line = new ArrayList<>(List.of("env"));
        System.getenv().keySet().stream()
                .filter(name -> !KEPT_VARIABLES.matcher(name).matches())
                .forEach(name -> line.add("--unset=" + name));
        line.addAll(List.of("bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"));
        List<Path> shown = Stream.of(SYSTEM.stream().map(Path::of), javaSettings(), needed.stream())
                .flatMap(paths -> paths)
                .filter(Files::exists)
                .map(Path::toAbsolutePath)
                .toList();
        List<Path> bound = new ArrayList<>();
        for (Path path : shown) {
            if (bound.stream().noneMatch(path::startsWith)) {
                bound.add(path);
                line.addAll(List.of("--ro-bind", path.toString(), path.toString()));
            }
        }
        bound.forEach(path -> cover(path, line));
        needed.stream()
                .filter(path -> path.toString().endsWith(".jar") && Files.isRegularFile(path))
                .forEach(jar -> line.addAll(List.of(
                        "--ro-bind",
                        withoutCourse
                                .computeIfAbsent(jar, Bubblewrap::withoutCourse)
                                .toString(),
                        jar.toAbsolutePath().toString())));
        line.addAll(List.of(
                "--dev",
                "/dev",
                "--remount-ro",
                "/dev",
                "--proc",
                "/proc",
                "--remount-ro",
                "/proc",
                "--remount-ro",
                "/",
                "--chdir",
                "/",
                "--"));
        line.addAll(List.of("prlimit", "--data=" + DATA_BYTES, "--core=0"));
        if (countsThreadsApart()) {
            line.add("--nproc=" + THREADS);
        }
        line.addAll(command);
        return line;
    }

    /** A Java program needs Ticscope's own jar, which holds the built-in course and its solutions. It gets a copy that does not. */
    private static Path withoutCourse(Path jar) {
        try (ZipFile whole = ZipFile.builder().setPath(jar).get()) {
            if (whole.getEntry(COURSE + "index.txt") == null) {
                return jar;
            }
            Path copy = Files.createTempFile("ticscope", ".jar");
            copy.toFile().deleteOnExit();
            try (var part = new ZipArchiveOutputStream(copy)) {
                whole.copyRawEntries(part, entry -> !entry.getName().startsWith(COURSE));
            }
            return copy;
        } catch (IOException e) {
            throw InputFiles.unreadable(jar, e);
        }
    }

    /** Lays something empty over each hidden place that a shown folder holds. */
    private void cover(Path shown, List<String> line) {
        Path real = real(shown);
        for (Path secret : hidden) {
            if (secret.startsWith(real)
                    && hidden.stream()
                            .noneMatch(other ->
                                    !other.equals(secret) && secret.startsWith(other) && other.startsWith(real))) {
                String inside = shown.resolve(real.relativize(secret)).toString();
                line.addAll(
                        Files.isDirectory(secret)
                                ? List.of("--tmpfs", inside, "--remount-ro", inside)
                                : List.of("--ro-bind", "/dev/null", inside));
            }
        }
    }

    /** Before Linux 5.14, the limit would count the lecturer's own threads too. */
    private static boolean countsThreadsApart() {
        Matcher version = Pattern.compile("(\\d{1,3})\\.(\\d{1,3})").matcher(System.getProperty("os.version"));
        return version.lookingAt()
                && Integer.parseInt(version.group(1)) * 1000 + Integer.parseInt(version.group(2)) >= 5014;
    }

    /** A distribution's Java links to its settings in /etc. */
    private static Stream<Path> javaSettings() {
        try (Stream<Path> all = Files.list(Path.of("/etc"))) {
            return all.filter(path -> String.valueOf(path.getFileName()).startsWith("java")).toList().stream();
        } catch (IOException none) {
            return Stream.empty();
        }
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            throw InputFiles.unreadable(path, e);
        }
    }
}
