package org.ticscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AiListCommandTest {
    @TempDir
    Path folder;

    private record Result(int status, String out, String err) {}

    private Result run(String verb, String text) throws IOException {
        Path file = Files.writeString(folder.resolve("a.ailist"), text);
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int status = Cli.run(new String[] {"ailist", verb, file.toString()}, out, err);
        return new Result(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    @Test
    void assemblesAndDisassembles() throws IOException {
        Result hex = run("assemble", "list 0401\nbeginloop 3\nendloop 3\nendlist\n");
        assertThat(hex.out().lines()).containsExactly("0401: 00 02 03 00 03 00 01 03 00 04");
        assertThat(run("disassemble", hex.out()).out().lines())
                .containsExactly("list 0x0401", "    label 3", "    yield", "    goto_first 3", "endlist");
    }

    @Test
    void checkFailsOnlyOnAWarning() throws IOException {
        assertThat(run("check", "list 0401\nbeginloop 3\nendloop 3\nendlist").status())
                .isEqualTo(Cli.OK);
        Result locked = run("check", "list 0401\nlabel 3\nendloop 3\nendlist");
        assertThat(locked.status()).isEqualTo(Cli.CHECK_FAILED);
        assertThat(locked.out()).contains("a.ailist:3: warning: cycle without a yield");
    }

    @Test
    void badSourceGivesOneMessageAndNoOutput() throws IOException {
        Result result = run("assemble", "list 0401\nendlist\nlist 0402\nfly\nendlist");
        assertThat(result.status()).isEqualTo(Cli.BAD_INPUT);
        assertThat(result.out()).isEmpty();
        assertThat(result.err())
                .contains("a.ailist:4: error: unknown command 'fly'")
                .hasLineCount(1);
    }
}
