package org.ticscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareCommandTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    private int compare(String... words) {
        out.reset();
        return Cli.run(Stream.concat(Stream.of("compare"), Stream.of(words)).toArray(String[]::new), out, err);
    }

    @Test
    void equalRunsExitWithZeroAndHaveNoTics() {
        assertThat(compare("--json", "--scenario", "courtyard", "--versus", "--scenario", "courtyard"))
                .isEqualTo(Cli.OK);
        assertThat(out.toString())
                .startsWith("{\"tic\":null,\"playerTic\":null,\"map\":null,\"text\":\"The traces are equal");
    }

    @Test
    void aFlagBelongsToItsOwnSideAndIsNamed() throws IOException {
        String patch = Files.writeString(folder.resolve("weak.deh"), "Thing 1\nWidth = 655360\n")
                .toString();
        assertThat(compare("--scenario", "courtyard", "--versus", "--scenario", "courtyard", "-deh", patch, "--json"))
                .isEqualTo(Cli.CHECK_FAILED);
        assertThat(out.toString())
                .startsWith("{\"tic\":1,")
                .contains("\"map\":\"MAP01\"", "radius 16 in A, 10 in B", "Thing 1 (Player): Width");

        assertThat(compare("--scenario", "courtyard", "-fast", "--versus", "--scenario", "courtyard", "--tics", "700"))
                .isEqualTo(Cli.CHECK_FAILED);
        assertThat(out.toString()).contains("-fast only in A");
    }

    @Test
    void theSecondWorldMustBeNamedAndRight() {
        assertThat(compare("--scenario", "courtyard")).isEqualTo(Cli.BAD_INPUT);
        assertThat(compare("--scenario", "courtyard", "--versus", "--wrong")).isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString()).contains("after --versus", "--wrong", "ticscope compare --help");
    }
}
