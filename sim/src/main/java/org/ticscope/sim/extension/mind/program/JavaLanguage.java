package org.ticscope.sim.extension.mind.program;

import com.fasterxml.jackson.core.JsonFactory;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.child.JavaChild;
import org.ticscope.sim.extension.mind.program.child.OrphanWatch;
import org.ticscope.sim.text.Problem;

/** Java programs, compiled in this process and run in another of the same Java. */
final class JavaLanguage implements Language {
    private static final Path HOME = Path.of(System.getProperty("java.home"));
    private static final String JAVA = HOME.resolve("bin").resolve("java").toString();

    static List<String> orphanWatchOf(Process child) {
        String classPath = ApiFiles.placeOf(OrphanWatch.class).toString();
        return List.of(
                JAVA, "-Xmx16m", "-Xint", "-cp", classPath, OrphanWatch.class.getName(), Long.toString(child.pid()));
    }

    @Override
    public String ending() {
        return ".java";
    }

    @Override
    public List<Problem> check(MindSource source) {
        return JavaBuild.of(source).mistakes().stream()
                .map(mistake -> mistake.asProblemIn(source.name()))
                .toList();
    }

    @Override
    public Map<String, List<String>> helpers(Path file, String text) {
        return HelperFiles.ofJava(file, text);
    }

    @Override
    public String loadLine(MindSource source) {
        return JavaBuild.of(source).loadLine();
    }

    @Override
    public String nameOf(String call) {
        return call;
    }

    @Override
    public Launch launch(ProgramTerms terms) {

        List<Path> classPath = Stream.of(JavaChild.class, JsonFactory.class)
                .map(ApiFiles::placeOf)
                .distinct()
                .toList();
        List<String> command = new ArrayList<>(List.of(
                JAVA,
                "-Xmx" + terms.megabytes() + "m",
                // The heartbeat reads the whole stack, which takes seconds if endless recursion has filled a large one.
                "-Xss2m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:disable",
                "-Djava.awt.headless=true",
                // So that a program formats and compares text in the same way on every computer.
                "-Dfile.encoding=UTF-8",
                "-Duser.language=en",
                "-Duser.country=US"));
        if (terms.isDebugged()) {
            command.add("-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,quiet=y,address=127.0.0.1:"
                    + terms.debugPort());
        }
        command.addAll(List.of(
                "-cp",
                classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
                JavaChild.class.getName()));
        return new Launch(
                command, Stream.concat(Stream.of(HOME), classPath.stream()).toList(), Map.of(), "");
    }
}
