package org.ticscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCommandTest {
    /** One kill of two, an item, and the exit; then the tally is pressed through and the map begins again. */
    private static final String SCENE = """
            scenario 1
            map
            ########
            #@.b..zE
            ########
            #z######
            ########
            end
            z = zombieman facing east
            b = health-bonus
            script
            attack z
            face east
            walk 90
            repeat 20
            use
            end
            end
            """;

    @TempDir
    Path folder;

    private String output(String command, String... more) throws IOException {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        String scene = Files.writeString(folder.resolve("exit.scenario"), SCENE).toString();
        assertThat(Cli.run(
                        Stream.concat(Stream.of(command, scene), Stream.of(more))
                                .toArray(String[]::new),
                        out,
                        err))
                .as(err::toString)
                .isEqualTo(Cli.OK);
        return out.toString(StandardCharsets.UTF_8);
    }

    @Test
    void eachFinishedLevelGetsALine() throws IOException {
        assertThat(output("replay"))
                .matches("MAP01 +time +0:\\d\\d\\.\\d\\d +\\(\\d+ tics\\) +kills +1/2 +items +1/1 +secrets +0/0\\R");
    }

    @Test
    void jsonHoldsTheWholeRunsTicsAndEachLevelsCounts() throws IOException {
        JsonNode json = new ObjectMapper().readTree(output("replay", "--json", "--tics", "900"));
        assertThat(json.get("tics").asInt()).isEqualTo(900);
        assertThat(json.get("levels").toString())
                .matches("\\[\\{\"map\":\"MAP01\",\"tics\":\\d+,\"kills\":1,\"items\":1,\"secrets\":0}]");
    }

    @Test
    void theTraceIsSilentThroughTheTallyAndBeginsAfreshOnTheNextLevel() throws IOException {
        List<String> lines = output("trace", "--tics", "900").lines().toList();
        assertThat(lines).filteredOn(line -> line.startsWith("level ")).hasSize(2);
        assertThat(lines)
                .filteredOn(line -> line.startsWith("mobj 1 type=MT_PLAYER"))
                .hasSize(2);
        assertThat(lines)
                .filteredOn(line -> line.startsWith("tic "))
                .hasSizeLessThan(900)
                .last()
                .asString()
                .startsWith("tic 900 ");
    }
}
