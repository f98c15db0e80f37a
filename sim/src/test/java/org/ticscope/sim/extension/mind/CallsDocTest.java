package org.ticscope.sim.extension.mind;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.extension.mind.calls.Call;

/** Holds docs/calls.md to the interfaces. */
class CallsDocTest {
    private static String manual() throws IOException {
        return Files.readString(
                Path.of(Files.exists(Path.of("docs")) ? "" : "..").resolve("docs/calls.md"));
    }

    private static String plain(Type type) {
        return type.getTypeName().replaceAll("[a-z]+\\.", "");
    }

    @Test
    void everyCallHasOneRowWithItsValuesAndItsAnswer() throws IOException {
        List<String> rows = Pattern.compile("(?m)^\\| `([a-z]\\w*)\\((.*?)\\)` \\| (?:`(.*?)` )?\\| \\S")
                .matcher(manual())
                .results()
                .map(row -> Objects.requireNonNullElse(row.group(3), "void") + " " + row.group(1) + "("
                        + row.group(2).replaceAll(" \\w+(?=,|$)", "") + ")")
                .toList();
        assertThat(rows)
                .containsExactlyInAnyOrderElementsOf(Call.ALL.values().stream()
                        .map(Call::method)
                        .map(method -> plain(method.getGenericReturnType()) + " " + method.getName()
                                + Arrays.stream(method.getGenericParameterTypes())
                                        .map(CallsDocTest::plain)
                                        .collect(Collectors.joining(", ", "(", ")")))
                        .toList());
    }

    @Test
    void everyRecordIsListedWithItsParts() throws IOException {
        String manual = manual();
        for (Call call : Call.ALL.values()) {
            assertListed(manual, call.method().getGenericReturnType());
        }
    }

    private static void assertListed(String manual, Type type) {
        if (type instanceof ParameterizedType list) {
            assertListed(manual, list.getActualTypeArguments()[0]);
        } else if (type instanceof Class<?> value && value.isRecord()) {
            assertThat(manual)
                    .contains(Arrays.stream(value.getRecordComponents())
                            .map(part -> plain(part.getGenericType()) + " " + part.getName())
                            .collect(Collectors.joining(", ", "`" + value.getSimpleName() + "(", ")`")));
            Arrays.stream(value.getRecordComponents()).forEach(part -> assertListed(manual, part.getGenericType()));
        }
    }
}
