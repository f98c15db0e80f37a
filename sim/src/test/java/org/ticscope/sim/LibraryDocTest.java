package org.ticscope.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Member;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds docs/library.md to its word. */
class LibraryDocTest {
    private static List<MatchResult> find(String regex) throws IOException {
        Path root = Files.exists(Path.of("docs")) ? Path.of("") : Path.of("..");
        return Pattern.compile(regex)
                .matcher(Files.readString(root.resolve("docs/library.md")))
                .results()
                .toList();
    }

    @Test
    void theExampleCompilesAndRuns(@TempDir Path folder) throws Exception {
        Path source = Files.writeString(
                folder.resolve("Example.java"),
                find("(?s)```java\n(.*?)```").get(0).group(1));
        Path printed = folder.resolve("printed.txt");
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString())
                .redirectErrorStream(true)
                .redirectOutput(printed.toFile())
                .start();
        java.waitFor(2, TimeUnit.MINUTES);
        assertThat(java.destroyForcibly().waitFor())
                .as(Files.readString(printed))
                .isZero();
        assertThat(Files.readAllLines(printed)).anyMatch(line -> line.matches("Imp S_TROO_\\w+ -?\\d+"));
    }

    @Test
    void everyPromisedMemberExists() throws Exception {
        List<MatchResult> rows = find("(?m)^\\| `([a-z.]+)\\.([A-Z][\\w.]+)` \\|(.*)");
        assertThat(rows).isNotEmpty();
        for (MatchResult row : rows) {
            Class<?> type = Class.forName(
                    "org.ticscope.sim." + row.group(1) + "." + row.group(2).replace('.', '$'));
            assertThat(Stream.<Member>concat(Stream.of(type.getFields()), Stream.of(type.getMethods()))
                            .map(Member::getName))
                    .as(type.getName())
                    .containsAll(Pattern.compile("`(\\w+)`")
                            .matcher(row.group(3))
                            .results()
                            .map(name -> name.group(1))
                            .toList());
        }
    }
}
