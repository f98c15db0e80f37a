package org.ticscope.app.cli.startup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Watches which classes a {@link WarmUp} loads, and has Java archive them, parsed and verified, for later starts. */
public final class ClassArchive {
    private static final int PATIENCE_SECONDS = 180;

    private ClassArchive() {}

    /**
     * Takes the archive's path. With none, it replaces this Java's own archive, and holds the JDK's classes only: an
     * archive of the jar's classes is tied to the jar's place, and a packaged app can be moved.
     */
    public static void main(String[] args) throws IOException, InterruptedException {
        String jar = System.getProperty("java.class.path");
        Path scratch = Files.createTempDirectory("ticscope");
        boolean made;
        try {
            Path list = scratch.resolve("classes.txt");
            java(scratch, "-XX:DumpLoadedClassList=" + list, "-cp", jar, WarmUp.class.getName(), scratch.toString());
            if (args.length == 0) {
                made = java(scratch, "-Xshare:dump", "-XX:SharedClassListFile=" + list, "-cp", "");
            } else {
                Path unfinished = Path.of(args[0] + ".part");
                made = java(
                        scratch,
                        "-Xshare:dump",
                        "-XX:SharedClassListFile=" + list,
                        "-XX:SharedArchiveFile=" + unfinished,
                        "-cp",
                        jar);
                if (made) {
                    Files.move(unfinished, Path.of(args[0]), StandardCopyOption.ATOMIC_MOVE);
                }
            }
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
        System.exit(made ? 0 : 1);
    }

    /** Runs this same Java silently, with settings of its own so that the user's are never touched. */
    private static boolean java(Path scratch, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(arguments));
        var builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("TICSCOPE_HOME", scratch.resolve("settings").toString());
        Process process = builder.start();
        boolean ended = process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS);
        process.destroyForcibly();
        return ended && process.exitValue() == 0;
    }
}
