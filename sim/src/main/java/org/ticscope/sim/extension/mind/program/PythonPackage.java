package org.ticscope.sim.extension.mind.program;

import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Outcome;
import org.ticscope.mind.Point;
import org.ticscope.mind.Self;
import org.ticscope.mind.Thing;
import org.ticscope.sim.extension.mind.calls.Call;

/** Python's {@code ticscope} package. Its calls are written out from the Java interfaces, so the two cannot differ. */
final class PythonPackage {
    private static final Set<String> KEYWORDS =
            Set.of("from", "in", "is", "as", "with", "lambda", "pass", "global", "not", "and", "or", "del", "def");
    private static final Pattern LINK = Pattern.compile("\\{@(?:link|code) (?:\\w*#)?([^}]*)}");

    /** By path. */
    static final Map<String, String> FILES = new PythonPackage().files();

    private final StringBuilder text = new StringBuilder();
    private final Set<Class<?>> records = new TreeSet<>(Comparator.comparing(Class::getSimpleName));

    private PythonPackage() {}

    static String snakeCase(String name) {
        String snake = name.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
        return KEYWORDS.contains(snake) ? snake + "_" : snake;
    }

    private Map<String, String> files() {
        writeClass(Thing.class, "_Handle", List.of(Thing.class));
        writeClass(
                Self.class,
                "Thing",
                Stream.of(Self.class.getInterfaces())
                        .filter(family -> family != Thing.class)
                        .toList());
        List<Class<?>> written = new ArrayList<>(List.of(Point.class, Outcome.class));
        while (!written.containsAll(records)) {
            Class<?> next = records.stream()
                    .filter(type -> !written.contains(type))
                    .findFirst()
                    .orElseThrow();
            written.add(next);
            writeRecord(next);
        }
        return Map.of("ticscope/__init__.py", ApiFiles.text("python/ticscope.py") + text, "ticscope/py.typed", "");
    }

    private void writeClass(Class<?> type, String base, List<Class<?>> families) {
        text.append("\n\nclass %s(%s):\n".formatted(type.getSimpleName(), base));
        writeDocstring(javadocOf(type), "    ");
        for (Class<?> family : families) {
            for (ApiMember member : ApiMember.in(family.getSimpleName())) {
                Call call = Call.ALL.get(member.name());
                if (call != null && !member.isType() && !member.name().equals("id")) {
                    writeCall(member, call.method());
                }
            }
        }
    }

    private void writeCall(ApiMember member, Method method) {
        var parameters = new StringBuilder("self");
        var arguments = new StringBuilder('"' + member.name() + '"');
        AnnotatedType[] types = method.getAnnotatedParameterTypes();
        for (int i = 0; i < types.length; i++) {
            String name = snakeCase(member.parameters().get(i));
            boolean isText = types[i].getType() == String.class && !types[i].isAnnotationPresent(Nullable.class);
            parameters.append(", %s: %s".formatted(name, typeOf(types[i], true)));
            arguments.append(", ").append(isText ? "str(" + name + ")" : name);
        }
        String answer = typeOf(method.getAnnotatedReturnType(), false);
        text.append("\n    def %s(%s) -> %s:\n".formatted(snakeCase(member.name()), parameters, answer));
        writeDocstring(member.javadoc(), "        ");
        text.append(
                answer.equals("None")
                        ? "        self._ask(%s)\n".formatted(arguments)
                        : "        return _cast(\"%s\", self._ask(%s))\n".formatted(answer, arguments));
    }

    private void writeRecord(Class<?> type) {
        String wireName = type.getName().substring(type.getPackageName().length() + 1);
        text.append("\n\n@_record(\"%s\")\n@_dataclass(frozen=True)\nclass %s:\n"
                .formatted(wireName, type.getSimpleName()));
        writeDocstring(javadocOf(type), "    ");
        text.append('\n');
        for (RecordComponent part : type.getRecordComponents()) {
            text.append("    %s: %s\n".formatted(snakeCase(part.getName()), typeOf(part.getAnnotatedType(), false)));
        }
    }

    private static String javadocOf(Class<?> type) {
        return ApiMember.in(type.getNestHost().getSimpleName()).stream()
                .filter(member -> member.isType() && member.name().equals(type.getSimpleName()))
                .map(ApiMember::javadoc)
                .findFirst()
                .orElse("");
    }

    private void writeDocstring(String javadoc, String indent) {
        if (javadoc.isEmpty()) {
            return;
        }
        String words = LINK.matcher(javadoc)
                .replaceAll(link -> Matcher.quoteReplacement(
                        "`" + (Call.ALL.containsKey(link.group(1)) ? snakeCase(link.group(1)) : link.group(1)) + "`"))
                .replaceAll("\\bnull\\b", "None")
                .replace("<p>", "")
                .replace("\\", "\\\\");
        words = Pattern.compile("@param (\\w+)").matcher(words).replaceAll(tag -> snakeCase(tag.group(1)) + ":");
        String ending = words.contains("\n") || words.endsWith("\"") ? "\n\"\"\"" : "\"\"\"";
        text.append(("\"\"\"" + words + ending)
                .lines()
                .map(line -> line.isBlank() ? "\n" : indent + line + "\n")
                .collect(Collectors.joining()));
    }

    private String typeOf(AnnotatedType annotated, boolean isGiven) {
        Type declared = annotated.getType();
        if (declared == Object.class) {
            return isGiven ? "object" : "_Any";
        }
        String name;
        if (declared instanceof ParameterizedType && annotated instanceof AnnotatedParameterizedType list) {
            name = (isGiven ? "_Iterable[" : "list[") + typeOf(list.getAnnotatedActualTypeArguments()[0], isGiven)
                    + "]";
        } else {
            name = nameOf((Class<?>) declared);
        }
        return annotated.isAnnotationPresent(Nullable.class) ? name + " | None" : name;
    }

    private String nameOf(Class<?> type) {
        if (type.isRecord()) {
            records.add(type);
        }
        return switch (type.getSimpleName()) {
            case "void" -> "None";
            case "boolean", "Boolean" -> "bool";
            case "int", "Integer" -> "int";
            case "double", "Double" -> "float";
            case "String" -> "str";
            default -> type.getSimpleName();
        };
    }
}
