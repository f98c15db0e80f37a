package org.ticscope.sim.extension.mind.program;

import static org.ticscope.sim.extension.mind.program.child.JsonLines.item;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.mind.calls.Call;
import org.ticscope.sim.extension.mind.program.child.JsonLines;
import org.ticscope.sim.text.Problem;
import org.ticscope.sim.text.TextPlace;
import org.ticscope.sim.text.Token;

/** One line from a program's process. A recorded turn is a list of these, and is saved in the same form. */
sealed interface Report {
    /** The items of its line. */
    List<@Nullable Object> items();

    /** About how many bytes it takes to keep. */
    default int weight() {
        return 64;
    }

    /** The process has started. */
    record Ready(int protocol) implements Report {
        @Override
        public List<@Nullable Object> items() {
            return List.of("ready", protocol);
        }
    }

    /**
     * A call.
     *
     * @param about the thing that it is asked of, or 0 for the monster itself
     * @param arguments a JSON array
     * @param answer a JSON array of the one value, or {@link #UNANSWERED}
     */
    record Asked(int line, Call call, int about, String arguments, String answer) implements Report {
        /** The call has not been made yet, or making it halted play. */
        static final String UNANSWERED = "[]";

        Asked answered(String with) {
            return new Asked(line, call, about, arguments, with);
        }

        boolean asksTheSameAs(Asked other) {
            return call == other.call && about == other.about && arguments.equals(other.arguments);
        }

        @Override
        public List<@Nullable Object> items() {
            return List.of(
                    "call", line, call.method().getName(), about, JsonLines.parse(arguments), JsonLines.parse(answer));
        }

        @Override
        public int weight() {
            return 128 + arguments.length() + answer.length();
        }
    }

    /** A line on standard output or standard error. */
    record Printed(int line, String text) implements Report {
        @Override
        public List<@Nullable Object> items() {
            return List.of("print", line, text);
        }

        @Override
        public int weight() {
            return 72 + text.length();
        }
    }

    /** The fields that have changed since they were last shown in this turn. One that has been deleted is "". */
    record Shown(Map<String, String> changed) implements Report {
        Map<String, String> appliedTo(Map<String, String> fields) {
            Map<String, String> now = new LinkedHashMap<>(fields);
            now.putAll(changed);
            now.values().removeIf(String::isEmpty);
            return Collections.unmodifiableMap(now);
        }

        @Override
        public List<@Nullable Object> items() {
            return List.of("fields", changed);
        }

        @Override
        public int weight() {
            return 128
                    + changed.entrySet().stream()
                            .mapToInt(field -> 128
                                    + field.getKey().length()
                                    + field.getValue().length())
                            .sum();
        }
    }

    /** Where a turn that is taking a long time has got to. */
    record Running(int line, String file) implements Report {
        @Override
        public List<@Nullable Object> items() {
            return List.of("at", line, file);
        }
    }

    /** The program cannot go on. Line 0 is no line in particular. */
    record Failed(int line, String file, String cause) implements Report {
        /** A mistake in a helper is shown at the main file's first line. */
        Problem asProblemIn(String mainFile) {
            return file.isEmpty() || file.equals(mainFile)
                    ? new Problem(Problem.Severity.ERROR, Math.max(1, line), cause)
                    : new Problem(Problem.Severity.ERROR, 1, describe(mainFile));
        }

        String describe(String mainFile) {
            String named = file.isEmpty() ? mainFile : file;
            return (line > 0 ? new TextPlace(named, line) : named) + ": " + cause;
        }

        @Override
        public List<@Nullable Object> items() {
            return List.of("fault", line, file, cause);
        }
    }

    /**
     * The turn is over.
     *
     * @param isClean false if the program has left threads running, so that no other may use its process
     */
    record Finished(boolean isClean) implements Report {
        @Override
        public List<@Nullable Object> items() {
            return List.of("done", isClean);
        }
    }

    /** Throws {@link JsonLines.Malformed} for whatever is not a report. */
    static Report of(List<?> line) {
        String kind = item(line, 0, String.class);
        return switch (kind) {
            case "ready" -> new Ready(item(line, 1, Integer.class));
            case "call" -> asked(line);
            case "print" -> new Printed(lineIn(line), item(line, 2, String.class));
            case "fields" -> shown(item(line, 1, Map.class));
            case "at" -> new Running(lineIn(line), textIn(line, 2));
            case "fault" -> new Failed(lineIn(line), textIn(line, 2), textIn(line, 3));
            case "done" -> new Finished(item(line, 1, Boolean.class));
            default -> throw new JsonLines.Malformed("no line begins with " + Token.quoted(kind));
        };
    }

    private static Asked asked(List<?> line) {
        String name = item(line, 2, String.class);
        Call call = Call.ALL.get(name);
        if (call == null) {
            throw new JsonLines.Malformed("there is no call named " + Token.quoted(name));
        }
        List<?> arguments = item(line, 4, List.class);
        if (arguments.size() != call.method().getParameterCount()) {
            throw new JsonLines.Malformed(name + " has the wrong number of values");
        }
        String answer = line.size() > 5 ? JsonLines.text(item(line, 5, List.class)) : Asked.UNANSWERED;
        return new Asked(
                lineIn(line),
                call,
                item(line, 3, Integer.class),
                arguments.isEmpty() ? "[]" : JsonLines.text(arguments),
                answer);
    }

    private static Shown shown(Map<?, ?> fields) {
        if (fields.size() > 100) {
            throw new JsonLines.Malformed("a line shows more than 100 fields");
        }
        Map<String, String> changed = new LinkedHashMap<>();
        fields.forEach((name, text) -> {
            List<?> field = Arrays.asList(name, text);
            changed.put(textIn(field, 0), textIn(field, 1));
        });
        return new Shown(Collections.unmodifiableMap(changed));
    }

    private static int lineIn(List<?> line) {
        return Math.max(0, item(line, 1, Integer.class));
    }

    private static String textIn(List<?> line, int index) {
        String text = item(line, index, String.class);
        return text.length() > 1000 ? text.substring(0, 999) + "…" : text;
    }
}
