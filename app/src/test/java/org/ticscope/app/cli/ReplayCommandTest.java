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
import org.ticscope.app.Freedoom;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.export.WadWriter;
import org.ticscope.sim.wad.DemoFormat;

class ReplayCommandTest {
    /** One kill of two, an item, and the exit; then the tally is pressed through. */
    private static final String SCENE = """
            scenario 1
            map
            ########
            #@.b..yE
            ########
            #z######
            ########
            end
            z = zombieman facing east
            y = zombieman facing east name near
            b = health-bonus
            script
            attack near
            face east
            walk 90
            repeat 60
            use
            end
            end
            """;

    @TempDir
    Path folder;

    private String output(String command, String... more) throws IOException {
        String scene = Files.writeString(folder.resolve("exit.scenario"), SCENE).toString();
        return run(Stream.concat(Stream.of(command, scene), Stream.of(more)).toArray(String[]::new));
    }

    private static String run(String... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        assertThat(Cli.run(arguments, out, err)).as(err::toString).isEqualTo(Cli.OK);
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
        Scenario scene = Scenario.read("exit", SCENE);
        Path wad = Files.write(folder.resolve("exit.wad"), WadWriter.write(scene.map(), ""));
        Path demo = Files.write(
                folder.resolve("exit.lmp"),
                DemoFormat.write(GameLoader.open(scene).demo()));
        List<String> lines = run("trace", Freedoom.iwad("freedoom2.wad").toString(), wad.toString(), demo.toString())
                .lines()
                .toList();
        assertThat(lines).filteredOn(line -> line.startsWith("level ")).containsExactly("level MAP01", "level MAP02");
        assertThat(lines).filteredOn(line -> line.startsWith("mobj 1 type=")).hasSize(2);
        assertThat(lines)
                .filteredOn(line -> line.startsWith("tic "))
                .hasSizeLessThan(scene.inputs().size())
                .last()
                .asString()
                .startsWith("tic " + scene.inputs().size() + " ");
    }
}
