package org.ticscope.sim.debug.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.breakpoint.Trigger;
import org.ticscope.sim.debug.edit.ChangeKinds;

/** Edits and triggers are saved under the names of their parts, so renaming one would lock users out of their files. */
class SavedNamesTest {
    static List<String> shapes() {
        return Stream.concat(
                        ChangeKinds.ALL.values().stream().map(kind -> Map.entry(kind.name(), kind.type())),
                        Trigger.KINDS.entrySet().stream())
                .flatMap(kind -> Arrays.stream(kind.getValue().getRecordComponents())
                        .map(part -> kind.getKey() + " " + shapeOf(part)))
                .sorted()
                .toList();
    }

    private static String shapeOf(RecordComponent part) {
        Class<?> type = part.getType();
        Object[] choices = type.isEnum() ? type.getEnumConstants() : new Object[0];
        return part.getName() + " "
                + (type.isEnum()
                        ? Arrays.stream(choices)
                                .map(choice -> ((Enum<?>) choice).name())
                                .collect(Collectors.joining(" "))
                        : type.getSimpleName());
    }

    @Test
    void everyNameOfVersion1IsStillRead() throws IOException {
        List<List<String>> today =
                shapes().stream().map(shape -> List.of(shape.split(" "))).toList();
        try (InputStream in = getClass().getResourceAsStream("version-1-names.txt")) {
            List<String> released = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            assertThat(released).isNotEmpty();
            for (String line : released) {
                List<String> words = List.of(line.split(" "));
                assertThat(today)
                        .as(line)
                        .anyMatch(shape -> shape.subList(0, 2).equals(words.subList(0, 2)) && shape.containsAll(words));
            }
        }
    }
}
