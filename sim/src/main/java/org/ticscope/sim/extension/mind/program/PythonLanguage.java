package org.ticscope.sim.extension.mind.program;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.child.JsonLines;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Problem;

/** Python programs, run by the Python that the user has installed. */
final class PythonLanguage implements Language {
    private static final String CHOICE = "TICSCOPE_PYTHON";
    private static final int PATIENCE_SECONDS = 30;

    /** Runs the script in the first line of its input. No file is needed, and none in the present folder is imported. */
    private static final String BOOTSTRAP = "import sys; sys.path[:] = [p for p in sys.path if p]; import json; "
            + "GIVEN = json.loads(sys.stdin.buffer.readline()); exec(compile(GIVEN[0], '<ticscope>', 'exec'))";

    private static final String WHERE =
            "assert sys.version_info >= (3, 9)\n" + "print(json.dumps([sys.executable, sys.prefix, sys.base_prefix]))";

    private final List<String> candidates;

    /** Its executable, and then the folders that it is installed in. */
    private @Nullable List<String> found;

    PythonLanguage() {
        this(System.getenv(CHOICE) == null ? List.of("python3", "python", "py") : List.of(System.getenv(CHOICE)));
    }

    PythonLanguage(List<String> candidates) {
        this.candidates = candidates;
    }

    @Override
    public String ending() {
        return ".py";
    }

    @Override
    public Map<String, List<String>> helpers(Path file, String text) {
        return HelperFiles.ofPython(file, text);
    }

    @Override
    public String nameOf(String call) {
        return PythonPackage.snakeCase(call);
    }

    @Override
    public List<Problem> check(MindSource source) {
        List<?> mistakes = ask(python().get(0), ApiFiles.text("python/check.py"), filesOf(source));
        if (mistakes == null) {
            return List.of(new Problem(Problem.Severity.ERROR, 1, "Python could not compile it"));
        }
        List<Problem> problems = new ArrayList<>();
        for (Object mistake : mistakes) {
            problems.add(((Report.Failed) Report.of((List<?>) mistake)).asProblemIn(source.name()));
        }
        if (problems.isEmpty() && filesOf(source).values().stream().noneMatch(text -> text.contains("think"))) {
            problems.add(new Problem(Problem.Severity.ERROR, 1, "no class in it is a Mind with a think method"));
        }
        return problems;
    }

    @Override
    public String loadLine(MindSource source) {
        Path folder = source.file().map(Path::getParent).orElse(null);
        return JsonLines.line("load", source.name(), folder == null ? "" : folder.toString(), filesOf(source));
    }

    private static Map<String, String> filesOf(MindSource source) {
        Map<String, String> files = new LinkedHashMap<>(Map.of(source.name(), source.text()));
        source.helpers().forEach((name, lines) -> files.putIfAbsent(name, String.join("\n", lines) + "\n"));
        return files;
    }

    @Override
    public Launch launch(ProgramTerms terms) {
        List<String> python = python();
        Map<String, Integer> settings = Map.of(
                "protocol", JsonLines.PROTOCOL,
                "megabytes", terms.megabytes(),
                "seconds", terms.seconds(),
                "port", terms.debugPort());
        return new Launch(
                List.of(python.get(0), "-B", "-c", BOOTSTRAP),
                python.stream().distinct().map(Path::of).toList(),
                // A set of strings then has one order, and NumPy does not spend the memory on threads.
                Map.of("PYTHONHASHSEED", "0", "PYTHONUTF8", "1", "OPENBLAS_NUM_THREADS", "1"),
                JsonLines.line(ApiFiles.text("python/child.py"), PythonPackage.FILES, settings));
    }

    private synchronized List<String> python() {
        if (found == null) {
            found = candidates.stream()
                    .map(command -> ask(command, WHERE, Map.of()))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow(() -> new BadInputException("Python 3.9 or later is needed, and was not found as "
                            + English.listed(candidates, "or") + ". Install it, or set " + CHOICE + " to its path."))
                    .stream()
                    .map(String::valueOf)
                    .toList();
        }
        return found;
    }

    /** The line that one of our own scripts prints, or null if it fails. */
    private static @Nullable List<?> ask(String python, String script, Map<String, String> files) {
        try {
            Process process = new ProcessBuilder(python, "-I", "-c", BOOTSTRAP)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            var ending = process.onExit()
                    .completeOnTimeout(process, PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .thenRun(() -> process.toHandle().destroyForcibly());
            try (OutputStream out = process.getOutputStream()) {
                out.write(JsonLines.line(script, files).getBytes(StandardCharsets.US_ASCII));
            }
            List<?> answer = new JsonLines(process.getInputStream(), JsonLines.LONGEST_LINE).next();
            ending.join();
            return answer;
        } catch (IOException | JsonLines.Malformed failed) {
            return null;
        }
    }
}
