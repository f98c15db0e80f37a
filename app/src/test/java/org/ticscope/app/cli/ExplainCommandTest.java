package org.ticscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainCommandTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private Path scenario;

    @BeforeEach
    void writeScenario(@TempDir Path folder) throws IOException {
        scenario = Files.writeString(folder.resolve("den.scenario"), "scenario 1\nmap\n@...d+\nend\nd = demon awake\n");
    }

    private int explain(String... options) {
        out.reset();
        return Cli.run(
                Stream.concat(Stream.of("explain", "--scenario", scenario.toString()), Stream.of(options))
                        .toArray(String[]::new),
                out,
                err);
    }

    private String printed() {
        return out.toString(StandardCharsets.UTF_8);
    }

    @Test
    void textFoldsBookkeepingUnlessAskedForAll() {
        assertThat(explain("--tic", "3")).isZero();
        assertThat(printed())
                .contains(
                        "Demon 2 chases the player", "reach is 60: no bite.", "[A_Chase]", "cells searched for things")
                .doesNotContain(") for things", "Medikit");
        explain("--tic", "3", "--all", "--raw");
        assertThat(printed()).contains("Searches blockmap cell", "Medikit 3", "60 [0x003C0000]");
        explain("--tic", "3", "--mobj", "2");
        assertThat(printed()).contains("Demon 2").doesNotContain("P_PlayerThink");
    }

    @Test
    void jsonHasTheTreeAndEveryDrawFromTheLoadingOn() throws IOException {
        assertThat(explain("--tic", "1", "--json")).isZero();
        JsonNode tic = new ObjectMapper().readTree(printed());
        assertThat(tic.fieldNames()).toIterable().containsExactly("tic", "steps", "rolls");
        assertThat(tic.at("/steps/0/steps/0").fieldNames())
                .toIterable()
                .containsExactly("mobj", "routine", "text", "steps");
        assertThat(tic.at("/steps/0/routine").asText()).isEqualTo("P_SetupLevel");
        assertThat(tic.at("/rolls/0").toString())
                .isEqualTo("{\"mobj\":0,\"routine\":\"P_SpawnMobj\",\"index\":1,\"value\":8}");
    }

    @Test
    void aTicOrMobjThatDoesNotExistIsBadInput() {
        assertThat(explain("--tic", "0")).isEqualTo(Cli.BAD_INPUT);
        assertThat(explain("--tic", "3", "--mobj", "99")).isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("there is no tic 0", "there is no mobj 99 in tic 3");
    }

    @Test
    void aMapWithNoDemoPlaysWithThePlayerStandingStill() throws IOException {
        String wad = scenario.resolveSibling("den.wad").toString();
        Path still = Files.writeString(scenario.resolveSibling("still.scenario"), "scenario 1\nmap\n@...d\nend\n");
        assertThat(Cli.run(new String[] {"export", "--scenario", still.toString(), "--wad", wad}, out, err))
                .isZero();
        assertThat(Cli.run(new String[] {"explain", "-file", wad, "--tic", "5"}, out, err))
                .isZero();
        assertThat(printed()).contains("Tic 5:");
    }

    @Test
    void aQuestionIsAboutThePlayerUnlessAMobjIsNamed() throws IOException {
        assertThat(explain("--tic", "200", "--ask", "hurt")).isZero();
        assertThat(printed()).startsWith("Who hurt me? Player 1").contains("from demon 2, at close quarters");
        assertThat(explain("--tic", "3", "--ask", "teleport", "--mobj", "2", "--json"))
                .isZero();
        assertThat(new ObjectMapper().readTree(printed()).at("/reasons/0/cause").asText())
                .isEqualTo("NO_TELEPORTER");
        assertThat(explain("--tic", "3", "--ask", "why")).isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("--ask takes wake, attack");
    }
}
